"use client";

import { Bell, BellOff, BellRing } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { endSubscription, findObstacle, type Obstacle, startSubscription, wasTurnedOn } from "./subscription";

type State = Obstacle | "checking" | "off" | "starting" | "on";

const HELP: Record<Obstacle, string> = {
  insecure: "Notifications need an address that starts with https. Ask the office for it.",
  needsHomeScreen:
    "To get notifications on an iPhone, tap Share, then Add to Home Screen, and open Callbook from there. It needs iOS 16.4 or later.",
  unsupported: "This browser cannot show notifications. Use an up-to-date Chrome, or iOS 16.4 or later.",
  refused:
    "Notifications are blocked. Allow them in this site's settings, beside the address bar, or in the phone's settings for this app.",
};

export function NotificationsSwitch(): ReactElement | null {
  const [state, setState] = useState<State>("checking");
  const [failure, setFailure] = useState("");

  useEffect(() => {
    function check(): void {
      if (document.hidden) return;
      const found = findObstacle() ?? (wasTurnedOn() ? "on" : "off");
      setState((current) => (current === "starting" ? current : found));
      if (found !== "on" || !navigator.onLine) return;
      // The browser may have replaced the subscription, or the server its keys.
      startSubscription().then(
        () => setFailure(""),
        (error: Error) => setFailure(`Notifications could not be checked. ${error.message}`),
      );
    }
    check();
    document.addEventListener("visibilitychange", check);
    return () => document.removeEventListener("visibilitychange", check);
  }, []);

  async function turnOn(): Promise<void> {
    setFailure("");
    setState("starting");
    try {
      // First, because Safari asks only straight after a tap.
      if ((await Notification.requestPermission()) !== "granted")
        throw new Error("Choose Allow when the browser asks.");
      await startSubscription();
      setState("on");
    } catch (error) {
      setFailure((error as Error).message);
      setState(findObstacle() ?? "off");
    }
  }

  async function turnOff(): Promise<void> {
    await endSubscription();
    setFailure("");
    setState("off");
  }

  if (state === "checking") return null;
  if (state !== "on" && state !== "off" && state !== "starting") {
    return (
      <p className="flex gap-2.5 rounded-lg bg-warning-tint p-3 text-warning">
        <BellOff aria-hidden className="mt-0.5 size-5 shrink-0" />
        {HELP[state]}
      </p>
    );
  }
  return (
    <div>
      {state === "on" ? (
        <p className="flex items-center gap-2">
          <BellRing aria-hidden className="size-5 text-success" />
          Notifications are on
          <button
            type="button"
            onClick={turnOff}
            className="ml-auto h-11 px-3 font-medium text-primary-strong"
          >
            Turn off
          </button>
        </p>
      ) : (
        <button
          type="button"
          disabled={state === "starting"}
          onClick={turnOn}
          className="flex h-12 w-full items-center justify-center gap-2 rounded-lg border border-primary/40 bg-primary-tint font-semibold text-base text-primary-strong disabled:opacity-55"
        >
          <Bell aria-hidden className="size-5" />
          Turn on notifications
        </button>
      )}
      {failure && (
        <p role="alert" className="mt-1.5 text-danger">
          {failure}
        </p>
      )}
    </div>
  );
}

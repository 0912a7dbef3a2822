import { after } from "next/server";
import { deliverWaiting } from "@/lib/messaging/delivery/background";
import { isScheduled } from "@/lib/platform/schedule/scheduler";

/** A write's messages leave as soon as it is answered. On a host without a timer, reads carry the retries. */
export function deliverAfter(request: "read" | "write"): void {
  if (request === "write" || !isScheduled()) after(deliverWaiting);
}

import { ArrowLeft, RefreshCw } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { BAR_BUTTON } from "@/components/field/phone-ui/styles";
import type { Phone } from "@/lib/field/phone-queue/phone-store";
import { queueLine } from "@/lib/field/phone-queue/queue-words";
import type { Sender } from "./use-sender";

export type Link = { phone: Phone; sender: Sender };

type Props = Link & { title: string; back?: { label: string; go: () => void }; children: ReactNode };

/** Gaps are fixed in pixels, so that large text has the whole width to grow into. */
export function Frame({ title, phone, sender, back, children }: Props): ReactElement {
  const { text, isWell } = queueLine(phone, sender.hitch, navigator.onLine);
  const isInner = back !== undefined;
  useEffect(() => {
    if (isInner) window.scrollTo(0, 0);
  }, [isInner]);
  return (
    <div className="wrap-break-word flex min-h-dvh flex-col text-base [--spacing:4px]">
      <header className="sticky top-0 z-10 bg-bar text-bar-foreground">
        <div className="mx-auto flex max-w-xl items-center">
          {back && (
            <button type="button" aria-label={back.label} className={BAR_BUTTON} onClick={back.go}>
              <ArrowLeft />
            </button>
          )}
          <h1 className={`flex-1 truncate font-semibold text-lg ${back ? "" : "pl-3"}`}>{title}</h1>
          <button type="button" aria-label="Refresh" className={BAR_BUTTON} onClick={sender.send}>
            <RefreshCw className={sender.busy ? "motion-safe:animate-spin" : ""} />
          </button>
        </div>
      </header>
      <div
        className={isWell ? "bg-accent text-muted-foreground" : "bg-warning-tint font-medium text-warning"}
      >
        <p role="status" aria-label="Sending" className="mx-auto max-w-xl px-3 py-1.5 text-[0.875rem]">
          {text}
        </p>
      </div>
      <main className="mx-auto flex w-full max-w-xl flex-1 flex-col gap-3 px-3 pt-3">{children}</main>
    </div>
  );
}

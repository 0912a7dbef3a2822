import type { ReactElement, ReactNode } from "react";
import type { Tone } from "@/components/ui/badge";
import { cn } from "@/components/ui/utils";

export type NoticeWords = { tone: Tone; title: string; text: string };

const TONES: Record<Tone, string> = {
  neutral: "border-input bg-muted",
  primary: "border-primary/40 bg-primary-tint",
  success: "border-success/40 bg-success-tint text-success",
  warning: "border-warning/40 bg-warning-tint text-warning",
  danger: "border-2 border-danger bg-danger-tint text-danger",
};

/** What a reader must know before anything else in the document. */
export function Notice({
  tone,
  title,
  text,
  children,
}: NoticeWords & { children?: ReactNode }): ReactElement {
  return (
    <section className={cn("mt-3 rounded-md border px-3 py-2 phone:-order-2", TONES[tone])}>
      <div role="status">
        <h2 className="font-semibold text-base">{title}</h2>
        <p className="wrap-anywhere">{text}</p>
      </div>
      {children}
    </section>
  );
}

"use client";

import { type ReactElement, useRef, useState } from "react";
import { ChoiceField, SLOT_OPTIONS } from "@/components/care/booking/choice-field";
import { PlainInput } from "@/components/care/booking/plain-controls";
import { Field } from "@/components/fields/field";
import { buttonVariants } from "@/components/ui/button-variants";
import type { Wish } from "@/lib/care/asks/ask";
import type { BookableDays } from "@/lib/care/booking/bookable-days";
import type { ShownAsk } from "@/lib/care/tracking/progress";
import { newSaveKey } from "@/lib/values/save-key";
import type { Outcome } from "@/lib/web/action";
import { sendAskAction, withdrawAskAction } from "./actions";
import { SmallForm } from "./small-form";

type Props = BookableDays & { token: string; waiting: ShownAsk | null };

export function AskForms({ token, waiting, firstDay, lastDay }: Props): ReactElement {
  const [open, setOpen] = useState<Wish["kind"] | null>(null);
  const lastTry = useRef({ sent: "", key: "" });

  async function ask(kind: Wish["kind"], typed: Record<string, string>): Promise<Outcome<void>> {
    const input = { ...typed, token, kind };
    // After a lost reply, the same again keeps its key, and a correction is a change of the ask.
    const sent = JSON.stringify(input);
    if (sent !== lastTry.current.sent) lastTry.current = { sent, key: newSaveKey() };
    const outcome = await sendAskAction(input, lastTry.current.key);
    lastTry.current.sent = "";
    return outcome;
  }

  const opener = (kind: Wish["kind"], label: string): ReactElement => (
    <button
      type="button"
      aria-pressed={open === kind}
      className={buttonVariants({ variant: "outline" })}
      onClick={() => setOpen(open === kind ? null : kind)}
    >
      {label}
    </button>
  );

  return (
    <>
      <div className="grid grid-cols-2 gap-2">
        {opener("move", "Ask for another day")}
        {opener("cancel", "Ask to cancel")}
      </div>
      {open && (
        <SmallForm
          key={open}
          label="Send request"
          action={(typed) => ask(open, typed)}
          onSent={() => setOpen(null)}
        >
          {(errors) =>
            open === "move" ? (
              <div className="grid grid-cols-2 gap-2">
                <Field label="Day" required error={errors.day}>
                  {(control) => (
                    <PlainInput
                      {...control}
                      name="day"
                      type="date"
                      min={firstDay}
                      max={lastDay}
                      defaultValue={waiting?.day ?? ""}
                    />
                  )}
                </Field>
                <ChoiceField
                  label="Time"
                  name="slot"
                  none="Any time"
                  options={SLOT_OPTIONS}
                  chosen={waiting?.slot}
                  error={errors.slot}
                />
              </div>
            ) : (
              <Field label="Reason (optional)" error={errors.reason}>
                {(control) => <PlainInput {...control} name="reason" />}
              </Field>
            )
          }
        </SmallForm>
      )}
      {waiting && !open && (
        <SmallForm
          key={waiting.id}
          quiet
          label="Withdraw my request"
          action={() => withdrawAskAction({ token, id: waiting.id })}
        />
      )}
    </>
  );
}

"use client";

import { TriangleAlert } from "lucide-react";
import { type ChangeEvent, type ClipboardEvent, type ReactElement, useState } from "react";
import { Input } from "@/components/ui/input";
import { normalisePhone } from "@/lib/values/phone";
import { editPhone, entryOf } from "@/lib/values/phone-entry";
import type { TextControlProps } from "./text-control";

/** Takes up to ten digits, and says when it ignores more. A country code or a leading 0 is dropped. */
export function PhoneInput({ value, onChange, ...props }: TextControlProps): ReactElement {
  const [typed, setTyped] = useState(() => entryOf(value));
  const entry = typed.shown === value ? typed : entryOf(value);
  const forgetUnseenKeys = (): void => setTyped(entryOf(value));

  function handleChange({ target: input }: ChangeEvent<HTMLInputElement>): void {
    const caret = input.selectionStart ?? input.value.length;
    const next = editPhone(entry, input.value, caret);
    if (next.shown !== input.value) {
      // Left to React, an ignored key would send the caret to the end.
      const place = Math.max(0, next.shown.length - (input.value.length - caret));
      input.value = next.shown;
      input.setSelectionRange(place, place);
    }
    setTyped(next);
    if (next.shown !== value) onChange(next.shown);
  }

  function handlePaste(event: ClipboardEvent): void {
    const whole = normalisePhone(event.clipboardData.getData("text"));
    if (!whole) return;
    event.preventDefault();
    setTyped(entryOf(whole));
    onChange(whole);
  }

  return (
    <div className="@container relative w-full">
      <Input
        type="tel"
        inputMode="numeric"
        className="tabular-nums"
        value={value}
        onChange={handleChange}
        onPaste={handlePaste}
        onFocus={forgetUnseenKeys}
        onKeyDown={({ key }) => key === "Backspace" && forgetUnseenKeys()}
        {...props}
      />
      <span
        aria-live="polite"
        className="pointer-events-none absolute inset-y-0 right-2 flex items-center gap-1 text-warning text-xs"
      >
        {entry.overflowed && (
          <>
            <TriangleAlert className="size-3.5" />
            <span className="@max-[15rem]:sr-only">Extra digits ignored</span>
          </>
        )}
      </span>
    </div>
  );
}

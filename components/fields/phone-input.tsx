"use client";

import { type ClipboardEvent, type ReactElement, useRef } from "react";
import { Input } from "@/components/ui/input";
import { normalisePhone, phoneDigits } from "@/lib/values/phone";
import type { TextControlProps } from "./text-control";

/** Takes up to ten digits and ignores the rest. A country code, pasted or typed as +91, is dropped. */
export function PhoneInput({ value, onChange, ...props }: TextControlProps): ReactElement {
  const typedPlus = useRef(false);

  function handleChange(text: string): void {
    const digits = phoneDigits(text.replace(/\D/g, "")) ?? "";
    const isCountryCode = typedPlus.current && digits === "91";
    typedPlus.current = text === "+" || (typedPlus.current && digits === "9");
    // An eleventh digit typed in the middle must not push the last one out.
    if (value.length === 10 && digits.length === 11) return;
    onChange(isCountryCode ? "" : digits.slice(0, 10));
  }

  function handlePaste(event: ClipboardEvent): void {
    const whole = normalisePhone(event.clipboardData.getData("text"));
    if (!whole) return;
    event.preventDefault();
    onChange(whole);
  }

  return (
    <Input
      type="tel"
      inputMode="numeric"
      className="tabular-nums"
      value={value}
      onChange={(event) => handleChange(event.target.value)}
      onPaste={handlePaste}
      {...props}
    />
  );
}

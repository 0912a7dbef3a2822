"use client";

import type { KeyboardEvent, ReactElement } from "react";
import { Input } from "@/components/ui/input";
import { evaluateMoney } from "@/lib/values/money";
import type { TextControlProps } from "./text-control";

type MoneyInputProps = TextControlProps & { onUnreadable: (message: string) => void };

/** Works out arithmetic on `=` and on leaving. Text that it cannot work out stays as typed. */
export function MoneyInput({ value, onChange, onUnreadable, ...props }: MoneyInputProps): ReactElement {
  function workOut(): void {
    if (value.trim() === "") return;
    const result = evaluateMoney(value);
    if ("error" in result) onUnreadable(result.error);
    else if (result.amount !== value) onChange(result.amount);
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.key !== "=" || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    workOut();
  }

  return (
    <div className="relative">
      <span
        aria-hidden
        className="pointer-events-none absolute inset-y-0 left-2.5 flex items-center text-muted-foreground"
      >
        ₹
      </span>
      <Input
        inputMode="decimal"
        className="pl-6 text-right tabular-nums"
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onBlur={workOut}
        onKeyDown={handleKey}
        {...props}
      />
    </div>
  );
}

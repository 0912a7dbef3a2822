"use client";

import { Search } from "lucide-react";
import {
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactElement,
  useEffect,
  useRef,
  useState,
} from "react";
import { toast } from "sonner";
import { Input } from "@/components/ui/input";
import { cn } from "@/components/ui/utils";
import { normalisePhone } from "@/lib/values/phone";
import { SHORT_TEXT } from "@/lib/values/text";
import { focusRow, usePageKeys } from "./keyboard";

const DEBOUNCE_MS = 300;
const TOO_LONG = `A search can have at most ${SHORT_TEXT} characters.`;

/** Commas and tabs part only phone numbers, since a name or a call number may hold one. */
function entriesOf(text: string): string[] {
  const split = (separator: RegExp): string[] => text.split(separator).flatMap((entry) => entry.trim() || []);
  const phones = split(/[\r\n\t,;]/);
  return phones.every(normalisePhone) ? phones : split(/[\r\n]/);
}

type SearchBoxProps = {
  label: string;
  placeholder?: string;
  value: string;
  onSearch: (text: string) => void;
  /** Takes a pasted column, whose line breaks a one-line input would lose. */
  onPasteLines?: (lines: string[]) => void;
  className?: string;
};

export function SearchBox({
  label,
  placeholder = label,
  value,
  onSearch,
  onPasteLines,
  className,
}: SearchBoxProps): ReactElement {
  // Holds only what has been typed since the last search, so Back and Clear all show through.
  const [unsent, setUnsent] = useState<string | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<number>(undefined);
  useEffect(() => () => window.clearTimeout(timer.current), []);

  usePageKeys((event) => {
    if (event.key !== "/") return;
    event.preventDefault();
    input.current?.focus();
    input.current?.select();
  });

  function dropUnsent(): void {
    window.clearTimeout(timer.current);
    setUnsent(null);
  }

  function search(text: string): void {
    dropUnsent();
    // The text goes into the address, and a server refuses a long one before Callbook sees it.
    if (text.length <= SHORT_TEXT) onSearch(text);
    else toast.error(onPasteLines ? `${TOO_LONG} To find many numbers, paste them one to a line.` : TOO_LONG);
  }

  function handleChange(text: string): void {
    window.clearTimeout(timer.current);
    setUnsent(text);
    timer.current = window.setTimeout(() => search(text), DEBOUNCE_MS);
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.key === "Enter" && unsent !== null) search(unsent);
    if (event.key !== "ArrowDown") return;
    event.preventDefault();
    focusRow(1);
  }

  function handlePaste(event: ClipboardEvent): void {
    const lines = entriesOf(event.clipboardData.getData("text"));
    if (!onPasteLines || lines.length < 2) return;
    event.preventDefault();
    dropUnsent();
    onPasteLines(lines);
  }

  return (
    <div className={cn("relative", className)}>
      <Search className="absolute inset-y-0 left-2.5 my-auto size-3.5 text-muted-foreground" />
      <Input
        ref={input}
        type="search"
        aria-label={label}
        aria-keyshortcuts="/"
        placeholder={placeholder}
        autoComplete="off"
        className="text-ellipsis pl-8 md:h-7"
        value={unsent ?? value}
        onChange={(event) => handleChange(event.target.value)}
        onKeyDown={handleKey}
        onPaste={handlePaste}
      />
    </div>
  );
}

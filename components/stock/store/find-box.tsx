import { Search } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useRef } from "react";
import { usePageKeys } from "@/components/table/keyboard";
import { Input } from "@/components/ui/input";
import { SHORT_TEXT } from "@/lib/values/text";
import { stepToRow } from "./use-row-keys";

type FindBoxProps = { value: string; onChange: (text: string) => void; onEnter: () => void };

/** Unlike the lists' search box it does not wait, since the whole queue is at hand and a scanner does not pause. */
export function FindBox({ value, onChange, onEnter }: FindBoxProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);

  usePageKeys((event) => {
    if (event.key !== "/") return;
    event.preventDefault();
    input.current?.focus();
    input.current?.select();
  });

  function handleKey(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key === "ArrowDown") {
      event.preventDefault();
      stepToRow(1);
    }
    if (event.key !== "Enter") return;
    // So that the next scan replaces this one.
    event.currentTarget.select();
    onEnter();
  }

  return (
    <div className="relative min-w-48 flex-1 lg:max-w-80">
      <Search className="absolute inset-y-0 left-2.5 my-auto size-3.5 text-muted-foreground" />
      <Input
        ref={input}
        data-scans
        type="search"
        aria-label="Find in the queue"
        aria-keyshortcuts="/"
        placeholder="Scan, or find a part, call or engineer"
        autoComplete="off"
        maxLength={SHORT_TEXT}
        className="text-ellipsis pl-8"
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={handleKey}
      />
    </div>
  );
}

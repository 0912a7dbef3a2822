import { ScanBarcode } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useEffect, useId, useState } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Input } from "@/components/ui/input";
import type { Part } from "@/lib/stock/catalogue/part";
import { exact, formatQuantity } from "@/lib/values/quantity";
import { SHORT_TEXT } from "@/lib/values/text";
import { dotted, TwoLines } from "./line-facts";
import { MissedCodes } from "./missed-codes";
import { useScanner } from "./scanner";
import { useScans } from "./use-scans";

/** Longer than a scanner ever pauses, so that its Enter finds no suggestion and takes only the exact code. */
const PAUSE_MS = 200;

type PartPickerProps = {
  label: string;
  /** Its parts are offered first. */
  brandId?: number;
  onPick: (part: Part) => void;
  /** The form's, so that a save waits for the codes still being looked up. */
  holdFor: (arrives: Promise<boolean>) => void;
};

function describeFree({ free, unit }: Part): string {
  const quantity = exact(free.centre + free.brand);
  return quantity > 0 ? `${formatQuantity(quantity, unit)} free` : "None free";
}

/** Takes scans, and searches the catalogue. It empties at each Enter, ready for the next. */
export function PartPicker({ label, brandId, onPick, holdFor }: PartPickerProps): ReactElement {
  const id = useId();
  const [text, setText] = useState("");
  const [search, setSearch] = useState("");
  const [place, setPlace] = useState(0);
  const scans = useScans(onPick, holdFor);
  const { data, error } = useScreenQuery("searchParts", search ? { search, brandId } : null);
  const offered = data ?? [];
  useScanner();

  useEffect(() => {
    const timer = window.setTimeout(() => setSearch(text.trim()), PAUSE_MS);
    return () => window.clearTimeout(timer);
  }, [text]);

  function type(typed: string): void {
    setText(typed);
    if (typed.trim() !== search) setSearch("");
    setPlace(0);
  }

  function enter(entry: string | Part): void {
    type("");
    scans.enter(entry);
  }

  function handleKey(event: KeyboardEvent<HTMLInputElement>): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.nativeEvent.isComposing || (!step && event.key !== "Enter")) return;
    event.preventDefault();
    const typed = event.currentTarget.value.trim();
    if (!step && typed) enter((typed === search && offered[place]) || typed);
    if (!step || offered.length === 0) return;
    const next = (place + step + offered.length) % offered.length;
    setPlace(next);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div className="flex flex-col gap-1.5">
      <div className="relative">
        <ScanBarcode className="absolute inset-y-0 left-2.5 my-auto size-4 text-muted-foreground" />
        <Input
          data-scans
          role="combobox"
          aria-label={label}
          aria-autocomplete="list"
          aria-expanded={offered.length > 0}
          aria-controls={id}
          aria-activedescendant={offered[place] && `${id}-${place}`}
          placeholder={label}
          autoComplete="off"
          maxLength={SHORT_TEXT}
          className="pl-8"
          value={text}
          onChange={(event) => type(event.target.value)}
          onKeyDown={handleKey}
        />
      </div>
      <div
        id={id}
        role="listbox"
        aria-label="Parts that match"
        hidden={offered.length === 0}
        className="max-h-64 overflow-y-auto rounded-md border p-1 shadow-xs"
      >
        {offered.map((part, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the keys are the box's, which keeps the focus
          <div
            key={part.id}
            id={`${id}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === place}
            className="flex min-h-11 cursor-pointer items-center gap-3 rounded-md px-2 py-0.5 hover:bg-muted aria-selected:bg-accent md:min-h-0"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => enter(part)}
          >
            <TwoLines note={dotted(part.code, part.brand)}>{part.name}</TwoLines>
            <span className="text-muted-foreground text-xs tabular-nums">{describeFree(part)}</span>
          </div>
        ))}
      </div>
      {(error || data?.length === 0) && (
        <p role="status" className="wrap-anywhere text-muted-foreground">
          {error?.message ?? `No part matches “${search}”.`}
        </p>
      )}
      <MissedCodes {...scans} />
    </div>
  );
}

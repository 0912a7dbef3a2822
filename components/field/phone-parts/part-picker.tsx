import { type ReactElement, useDeferredValue, useEffect, useMemo, useRef, useState } from "react";
import { FullScreen } from "@/components/field/phone-ui/full-screen";
import { ScanButton } from "@/components/field/phone-ui/scan-button";
import { CARD, INPUT, NOTICE, PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import type { CarriedPart, PhonePart } from "@/lib/field/engineer-jobs/job-parts";
import { hasCode, MOST_FOUND, searchable, searchParts } from "@/lib/field/phone-parts/search-parts";
import { formatQuantity } from "@/lib/values/quantity";
import { SHORT_TEXT } from "@/lib/values/text";
import { PartTitle } from "./part-title";
import { useCatalogue } from "./use-catalogue";

type Props = {
  title: string;
  stamp: string | null;
  /** The job's. */
  brand: string;
  /** Offered first. */
  carried: CarriedPart[];
  onPick: (part: PhonePart) => void;
  /** Where his own words will do. */
  onWords?: (words: string) => void;
  wordsLabel?: string;
  onClose: () => void;
};

export function PartPicker({
  title,
  stamp,
  brand,
  carried,
  onPick,
  onWords,
  wordsLabel = "Ask in my words",
  onClose,
}: Props): ReactElement {
  const catalogue = useCatalogue(stamp);
  const [text, setText] = useState("");
  const wanted = useDeferredValue(text.trim());
  const box = useRef<HTMLInputElement>(null);
  const hasBag = carried.length > 0;
  // With something to tap, the keypad would only hide it.
  useEffect(() => {
    if (hasBag) box.current?.blur();
  }, [hasBag]);

  const known = typeof catalogue === "string" ? null : catalogue;
  const listed = useMemo(
    () => (known && wanted ? searchParts(known, wanted, brand) : []),
    [known, wanted, brand],
  );
  const bag = searchable(carried.map(({ part }) => part));
  const inBag = searchParts(bag, wanted, brand);
  const found = [...inBag, ...listed.filter(({ id }) => !inBag.some((part) => part.id === id))];

  function onScan(code: string): void {
    const [part] = searchParts([...bag, ...(known ?? [])], code, brand);
    if (part && hasCode(part, code)) onPick(part);
    else setText(code);
  }

  return (
    <FullScreen title={title} onClose={onClose}>
      <div className="flex gap-2 border-input border-b p-3">
        <input
          ref={box}
          type="search"
          aria-label="Part name or code"
          placeholder="Part name or code"
          className={`${INPUT} min-w-0`}
          autoComplete="off"
          spellCheck={false}
          maxLength={SHORT_TEXT}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <ScanButton label="Part code" onScan={onScan} />
      </div>
      <div className="wrap-anywhere flex flex-1 flex-col gap-3 overflow-y-auto p-3 *:shrink-0">
        {catalogue === "missing" && (
          <p className={NOTICE}>The list of parts has not reached this phone yet. It comes with a signal.</p>
        )}
        {found.length > 0 && (
          <ul aria-label="Parts found" className={`${CARD} divide-y divide-input`}>
            {found.map((part) => {
              const held = carried.find((each) => each.part.id === part.id);
              return (
                <li key={part.id}>
                  <button
                    type="button"
                    className="flex min-h-12 w-full items-center gap-2 px-3 py-2 active:bg-accent"
                    onClick={() => onPick(part)}
                  >
                    <PartTitle name={part.name} part={part} />
                    {held && (
                      <span className="font-semibold text-primary-strong tabular-nums">
                        {formatQuantity(held.quantity, part.unit)} with you
                      </span>
                    )}
                  </button>
                </li>
              );
            })}
          </ul>
        )}
        <p role="status" className="text-muted-foreground">
          {!wanted && `Type or scan to search all parts.${onWords ? " Your own words will do too." : ""}`}
          {wanted && catalogue === "loading" && "Opening the list of parts…"}
          {wanted &&
            known &&
            found.length === 0 &&
            `No part matches.${onWords ? "" : " Go back and write it under Parts."}`}
          {listed.length === MOST_FOUND && "There may be more. Type another word."}
        </p>
        {/* Here, and not at the foot, where the keypad would cover it. */}
        {onWords && text.trim() && (
          <button type="button" className={PLAIN_BUTTON} onClick={() => onWords(text.trim())}>
            <span className="line-clamp-2">
              {wordsLabel}: {text.trim()}
            </span>
          </button>
        )}
      </div>
      <div className="grid border-input border-t p-3">
        <button type="button" className={PLAIN_BUTTON} onClick={onClose}>
          Cancel
        </button>
      </div>
    </FullScreen>
  );
}

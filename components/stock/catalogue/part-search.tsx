import type { KeyboardEvent, ReactElement } from "react";
import { readScreenQuery } from "@/components/client/read-screen-query";
import { useScanner } from "@/components/service/calls/parts/scanner";
import { SearchBox } from "@/components/table/search-box";
import type { Part } from "@/lib/stock/catalogue/part";

type Props = { value: string; onSearch: (text: string) => void; onScanned: (part: Part) => void };

/** A scanner types a code and then Enter. */
export function PartSearch({ value, onSearch, onScanned }: Props): ReactElement {
  useScanner();
  async function openByCode({ key, target }: KeyboardEvent): Promise<void> {
    if (key !== "Enter" || !(target instanceof HTMLInputElement) || target.value.trim() === "") return;
    const code = target.value;
    // So that the next scan replaces this one.
    target.select();
    // If this fails, the list's own search still shows the part, or what went wrong.
    const part = await readScreenQuery("findPartByCode", { code }).catch(() => null);
    if (part && target.value === code) onScanned(part);
  }
  return (
    <search data-scans className="w-full md:w-72" onKeyDown={openByCode}>
      <SearchBox label="Search parts" placeholder="Search, or scan a code" {...{ value, onSearch }} />
    </search>
  );
}

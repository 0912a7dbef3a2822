import type { ReactElement } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { SearchBox } from "@/components/table/search-box";
import { MAX_PASTED, PASTE_AT_MOST } from "@/lib/service/calls/rules";
import { formatCount, SHORT_TEXT } from "@/lib/values/text";
import { keepPastedListAction } from "./actions";
import { useCallList } from "./list-context";

function pasteFault(lines: string[]): string | null {
  if (lines.length > MAX_PASTED) return `That is ${formatCount(lines.length)} numbers. ${PASTE_AT_MOST}`;
  const long = lines.find((line) => line.length > SHORT_TEXT);
  return long
    ? `The line that starts "${long.slice(0, 30)}" is too long for a call number or a mobile.`
    : null;
}

export function CallSearch(): ReactElement {
  const { filter, setFilter } = useCallList();

  async function findAll(pasted: string[]): Promise<void> {
    const lines = [...new Set(pasted)];
    const fault = pasteFault(lines);
    if (fault) return void toast.error(fault);
    const outcome = await send(() => keepPastedListAction(lines));
    if (outcome.ok) setFilter({ pasted: outcome.data, search: null });
    else toast.error(outcome.problem.message);
  }

  return (
    <SearchBox
      label="Search calls"
      placeholder="Name, number or address"
      className="flex-1 md:max-w-76 md:basis-40"
      value={filter.search?.includes("\n") ? "" : (filter.search ?? "")}
      onSearch={(search) => setFilter({ search: search || null, ...(search && { pasted: null }) })}
      onPasteLines={findAll}
    />
  );
}

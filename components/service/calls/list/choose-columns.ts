import type { Desk } from "@/components/client/desk";
import { keyOfSort } from "@/lib/service/calls/sorts";
import { type ColumnKey, STANDARD_COLUMNS, tidyColumns } from "@/lib/service/list-views/columns";
import type { ListState } from "./list-params";

export type Columns = {
  /** From the address, else the person's usual ones, else the standard ones. */
  chosen: ColumnKey[];
  /** Shown whatever was chosen, because the list is filtered or sorted by them. */
  needed: ColumnKey[];
};

export function chooseColumns(role: Desk["role"], state: ListState, usual: ColumnKey[] | null): Columns {
  const base = state.columns ?? usual ?? STANDARD_COLUMNS[role];
  const sorted = state.sort && keyOfSort(state.sort);
  const needed: (ColumnKey | false | null)[] = [
    state.pincode !== null && "pincode",
    Boolean(
      state.overdue ?? state.dueSoon ?? state.dueMissed ?? state.dueMet ?? state.dueFrom ?? state.dueTo,
    ) && "due",
    sorted === "callDate" || (sorted === "visit" && base.includes("visitDate")) ? null : sorted,
  ];
  return {
    chosen: tidyColumns(state.moreColumns ? [...base, "pincode", "due"] : base),
    needed: needed.filter((key): key is ColumnKey => Boolean(key)),
  };
}

import type { Desk } from "@/components/client/desk";
import { CALL_FIELDS, type CallField } from "@/lib/service/calls/fields";
import { formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";

export function fieldLabel(field: CallField, role: Desk["role"]): string {
  return field === "actualReceive" && role === "teamLeader" ? "Closer Code" : CALL_FIELDS[field].label;
}

/** A stored value as people read it. For a master, pass its name. */
export function fieldText(field: CallField, value: string): string {
  const { kind } = CALL_FIELDS[field];
  if (kind === "day") return formatDay(value);
  if (kind === "money") return formatRupees(value);
  return kind === "count" ? countOf(Number(value), "day") : value;
}

import type { Desk } from "@/components/client/desk";
import { numberIn } from "@/lib/service/calls/actual-receive";
import type { Call } from "@/lib/service/calls/call";
import { CALL_FIELDS, type CallField } from "@/lib/service/calls/fields";
import { formatDay, formatInstant } from "@/lib/values/day";
import { readInstant } from "@/lib/values/instant";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";

export function fieldLabel(field: CallField, role: Desk["role"]): string {
  return field === "actualReceive" && role === "teamLeader" ? "Closer Code" : CALL_FIELDS[field].label;
}

/** A code that is a number could be read as rupees. */
export function actualText({ actualReceive: text, actualKind }: Call): string | null {
  return text !== null && actualKind === "code" && numberIn(text) ? `${text} (closure code)` : text;
}

/** A stored value as people read it. For a master, pass its name. */
export function fieldText(field: CallField, value: string, timeZone: string): string {
  const { kind } = CALL_FIELDS[field];
  if (kind === "day") return formatDay(value);
  const instant = kind === "instant" && readInstant(value);
  if (instant) return formatInstant(instant, timeZone);
  if (kind === "money") return formatRupees(value);
  return kind === "count" ? countOf(Number(value), "day") : value;
}

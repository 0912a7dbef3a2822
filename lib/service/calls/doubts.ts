import { amountDoubt } from "@/lib/values/amount-doubt";
import { addDays, type Day, formatDay } from "@/lib/values/day";
import { type CallField, fieldInfo } from "./fields";

type Texts = Partial<Record<CallField, string>>;

/** How far ahead a day can plausibly be. A follow-up may wait for the end of a long warranty. */
const FURTHEST: Partial<Record<CallField, { days: number; beyond: string }>> = {
  visitDate: { days: 366, beyond: "more than a year ahead" },
  followUpDate: { days: 3653, beyond: "more than ten years ahead" },
  purchaseDate: { days: 0, beyond: "in the future" },
};

function doubtOn(field: CallField, text: string, today: Day): string | undefined {
  const { label, kind } = fieldInfo(field);
  if (kind === "money") return amountDoubt(label, text);
  const furthest = FURTHEST[field];
  const tooFar = furthest && text > addDays(today, furthest.days);
  return tooFar ? `${label} is ${furthest.beyond}: ${formatDay(text)}.` : undefined;
}

/** What a form asks about before saving, by field. Only `changed` fields raise a doubt, and none is refused. */
export function callDoubts(values: Texts, changed: CallField[], today: Day): Texts {
  const doubts: Texts = {};
  for (const field of changed) {
    const doubt = doubtOn(field, values[field] ?? "", today);
    if (doubt) doubts[field] = doubt;
  }
  const { callDate, gdDate } = values;
  const moved = (["gdDate", "callDate"] as const).find((field) => changed.includes(field));
  if (moved && gdDate && callDate && gdDate < callDate) {
    doubts[moved] = `GD Date (${formatDay(gdDate)}) is before the Call Date (${formatDay(callDate)}).`;
  }
  return doubts;
}

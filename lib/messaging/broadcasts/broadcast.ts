// Safe in the browser.

import type { Template, Values } from "@/lib/messaging/whatsapp/template";
import { CALL_FIELDS, type CallField } from "@/lib/service/calls/fields";
import type { DayRange } from "@/lib/values/day-range";
import { normalisePhone } from "@/lib/values/phone";
import { formatCount } from "@/lib/values/text";

export const MOST_RECIPIENTS = 20_000;
export const TOO_MANY_NUMBERS = `A broadcast takes at most ${formatCount(MOST_RECIPIENTS)} numbers`;
/** The screen sends no longer list, since a host would refuse the request without saying why. */
export const LONGEST_NUMBER_LIST = MOST_RECIPIENTS * 40;
export const LONGEST_VALUE = 500;

/** The fields of a call that a customer may be told. */
const CALL_FILLS = [
  "customerName",
  "callNumber",
  "brandId",
  "productId",
  "modelNumber",
  "serviceTypeId",
  "jobStatusId",
  "engineerId",
  "callDate",
  "visitDate",
  "followUpDate",
  "gdDate",
  "purchaseDate",
] as const satisfies CallField[];

export const FILL_FIELDS = [...CALL_FILLS, "endDate"] as const;
export type FillField = (typeof FILL_FIELDS)[number];
export type FillTexts = Partial<Record<FillField, string | null>>;

export const fillLabel = (field: FillField): string =>
  field === "endDate" ? "End Date" : CALL_FIELDS[field].label;

export const ENDING_AUDIENCES = ["contracts", "warranties"] as const;
export type EndingAudience = (typeof ENDING_AUDIENCES)[number];

/** The days that numbers were fetched by. With no audience, they are follow-up dates. */
export type FetchedRange = DayRange & { audience?: EndingAudience };

const APPLIANCE_FILLS = ["customerName", "brandId", "productId", "modelNumber", "endDate"] as const;

export function fillsFor(audience?: EndingAudience): readonly FillField[] {
  if (!audience) return CALL_FILLS;
  return audience === "contracts" ? APPLIANCE_FILLS : [...APPLIANCE_FILLS, "purchaseDate"];
}

/** With a field, `text` stands in where the number has no call or the call's field is empty. */
export type Fill = { field: FillField | null; text: string };

export const OUTCOMES = [
  "waiting",
  "held",
  "accepted",
  "delivered",
  "read",
  "failed",
  "unknown",
  "skipped",
  "cancelled",
] as const;

export type RecipientOutcome = (typeof OUTCOMES)[number];
export type Counts = Record<RecipientOutcome, number>;

export type Broadcast = {
  id: number;
  templateName: string;
  template: Template;
  /** The header's file name or link. */
  mediaName: string | null;
  /** The first message, since each recipient's values can differ. */
  sample: { phone: string; values: Values } | null;
  range: FetchedRange | null;
  actorName: string;
  at: string;
  state: "sending" | "paused" | "cancelled" | "finished";
  pauseReason: string | null;
  total: number;
  counts: Counts;
};

/** How many the provider took, and has not since reported as failed. */
export function acceptedCount({ accepted, delivered, read }: Counts): number {
  return accepted + delivered + read;
}

/** Reads the number box: each number once, and whatever is not a number. */
export function readNumbers(text: string): { phones: string[]; invalid: string[] } {
  const phones = new Set<string>();
  const invalid: string[] = [];
  for (const entry of text.split(/[,;\r\n\t]/).map((piece) => piece.trim())) {
    // A space can stand inside one number or between two.
    const found = normalisePhone(entry) ? [normalisePhone(entry)] : entry.split(/\s+/).map(normalisePhone);
    if (found.every((phone) => phone !== null)) for (const phone of found) phones.add(phone);
    else if (entry) invalid.push(entry);
  }
  return { phones: [...phones], invalid };
}

export function describeInvalid(invalid: string[]): string {
  const shown = invalid.slice(0, 3).map((entry) => entry.slice(0, 30));
  const more = invalid.length > shown.length ? ` and ${invalid.length - shown.length} more` : "";
  return `Not a 10-digit number: ${shown.join(", ")}${more}`;
}

// Safe in the browser.

import { fillText, PLACEHOLDER, type Template, type Values } from "@/lib/messaging/whatsapp/template";
import { type Facts, FIELDS, isLink, KINDS, type SetUp, type UpdateField, type UpdateKind } from "./update";

type Filled = Pick<SetUp, "template" | "fills">;

export const SAMPLE_FACTS: Facts = Object.fromEntries(
  Object.entries(FIELDS).map(([field, { sample }]) => [field, sample]),
);

function standIn(field: UpdateField): string {
  const info = FIELDS[field];
  return "ifEmpty" in info ? info.ifEmpty : "";
}

function textOf(field: UpdateField, facts: Facts, origin: string, ifEmpty = ""): string {
  const fact = facts[field];
  return (fact && (isLink(field) ? origin + fact : fact)) || ifEmpty || standIn(field);
}

/** A button's address is fixed in the template up to its variable, so a link gives it only its last part. */
export function valuesOf({ template, fills }: Filled, facts: Facts, origin: string): Values {
  const entries = template.variables.map(({ key, part }) => {
    const { field = null, text = "" } = fills[key] ?? {};
    const whole = field ? textOf(field, facts, origin, text) : text;
    const value = part === "button" && isLink(field) ? whole.replace(/^.*\/|\?.*$/g, "") : whole;
    // WhatsApp refuses line breaks, tabs and runs of spaces in a value.
    return [key, value.replace(/\s+/g, " ")];
  });
  return Object.fromEntries(entries);
}

export function needsAddress({ template, fills }: Filled): boolean {
  return template.variables.some(({ key, part }) => part !== "button" && isLink(fills[key]?.field ?? null));
}

/** Our wording as a template's body, whose variables `proposeFills` then fills rightly. */
export function numberedWording(kind: UpdateKind): string {
  let position = 0;
  return KINDS[kind].wording.replace(PLACEHOLDER, () => `{{${++position}}}`);
}

export function wordsOf({ headerText, body }: Template, values: Values): string {
  const header = headerText ? `${fillText(headerText, "header", values)}\n` : "";
  return header + fillText(body, "body", values);
}

/** The words of the kind's template, or else our own. A chat has no buttons, so their links follow the text. */
export function chatWords(kind: UpdateKind, setUp: Filled | undefined, facts: Facts, origin: string): string {
  if (!setUp) return KINDS[kind].wording.replace(PLACEHOLDER, (_, field) => textOf(field, facts, origin));
  const links = setUp.template.variables.flatMap(({ key, part }) => {
    const field = setUp.fills[key]?.field;
    return part === "button" && field && isLink(field) ? textOf(field, facts, origin) : [];
  });
  return [wordsOf(setUp.template, valuesOf(setUp, facts, origin)), ...links].join("\n");
}

/** The first that fits a variable's name and that the kind has. */
const NAMED: [RegExp, UpdateField][] = [
  [/bill.*(link|url)|invoice/, "billLink"],
  [/track|rat(e|ing)/, "trackingLink"],
  [/link|url/, "estimateLink"],
  [/link|url/, "billLink"],
  [/link|url/, "trackingLink"],
  [/engineer|technician/, "engineer"],
  [/phone|contact|helpline/, "businessPhone"],
  [/business|company|cent(re|er)|shop/, "business"],
  [/appliance|product/, "appliance"],
  [/amount|total|price/, "amount"],
  [/slot|time/, "slot"],
  [/end|expir|day|date/, "contractEnd"],
  [/day|date/, "day"],
  [/name|customer/, "name"],
  [/contract|number/, "contractNumber"],
  [/call|number|ticket|job/, "callNumber"],
];

/** Goes by a variable's name, or else by its position in our own wording. */
export function proposeFills(kind: UpdateKind, { variables }: Template): SetUp["fills"] {
  const fields: readonly UpdateField[] = KINDS[kind].fields;
  const inOrder = [...KINDS[kind].wording.matchAll(PLACEHOLDER)].map(([, field]) => field as UpdateField);
  const firstOf = (...wanted: UpdateField[]): UpdateField | undefined =>
    wanted.find((field) => fields.includes(field));
  const entries = variables.map(({ key, name, part }) => {
    const named = NAMED.find(
      ([pattern, field]) => pattern.test(name.toLowerCase()) && fields.includes(field),
    );
    const field = {
      button: firstOf("estimateLink", "trackingLink"),
      header: named?.[1] ?? firstOf("callNumber", "contractNumber"),
      body: named?.[1] ?? inOrder[Number(name) - 1],
    }[part];
    return [key, { field: field ?? null, text: "" }];
  });
  return Object.fromEntries(entries);
}

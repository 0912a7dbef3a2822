import type { MasterKind } from "@/lib/directory/masters/master";
import type { StatusOutcome } from "@/lib/directory/masters/outcome";

/** One thing, and the trade's words for it. `kinds` are narrower, so they may stand for it but never it for them. */
export type Term = { name: string; words: string[]; kinds: string[] };

/** Equal for `W/M`, `w.m.` and `WM`. */
export function squash(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

function term(name: string, words: string, kinds = ""): Term {
  const listed = (list: string): string[] => list.split(",").map(squash).filter(Boolean);
  return { name, words: listed(`${name}, ${words}`), kinds: listed(kinds) };
}

const TERMS: Partial<Record<MasterKind, Term[]>> = {
  product: [
    term(
      "Air Conditioner",
      "AC, RAC, Air Con, Air Conditioning, Room Air Conditioner, Room AC",
      "Split AC, Window AC, SAC, WAC, Inverter AC, Cassette AC, Tower AC, Split Air Conditioner, Window Air Conditioner",
    ),
    term(
      "Refrigerator",
      "REF, Fridge, Refrigeration",
      "Direct Cool, Frost Free, DC Ref, FF Ref, Side by Side",
    ),
    term(
      "Washing Machine",
      "WM, Washer, Washing, Laundry",
      "Front Load, Top Load, Front Loader, Top Loader, Semi Automatic, Fully Automatic, FAWM, SAWM, FL, TL",
    ),
    term("Microwave", "MW, MWO, Microwave Oven"),
    term("Television", "TV, CTV", "LED, LCD, LED TV, LCD TV, Smart TV, OLED"),
    term("Dishwasher", "DW"),
    term("Water Purifier", "WP, WPR, RO, RO Purifier"),
    term("Geyser", "Water Heater, WH"),
    term("Air Cooler", "Cooler", "Desert Cooler"),
    term("Deep Freezer", "Freezer, Chest Freezer, DF"),
  ],
  warranty: [
    term(
      "In Warranty",
      "IW, In, Warranty, Under Warranty, Within Warranty, UW, In Wty, Wty, Y, Yes, IG, In Guarantee, Standard Warranty",
    ),
    term(
      "Out of Warranty",
      "OW, Out, OOW, Out Warranty, Out Wty, OG, Out of Guarantee, Non Warranty, No Warranty, Expired, Warranty Expired, Chargeable, Paid, N, No",
    ),
    term("Extended Warranty", "EW, Extended, Ext Warranty, EWC"),
    term("AMC", "Contract, Annual Maintenance Contract, Service Contract, Under AMC, In Contract", "CMC"),
  ],
  serviceType: [
    term(
      "Breakdown",
      "Repair, Complaint, BD, Breakdown Call, Corrective",
      "In Home Repair, Home Repair, Onsite Repair, Field Repair",
    ),
    term("Installation", "Install, Instn, New Installation", "Installation and Demo, Installation & Demo"),
    term(
      "Service",
      "Servicing, Maintenance, PM, PMS, Preventive Maintenance",
      "Mandatory, Mandatory Service, Free Service, Wet Service, Dry Service, General Service",
    ),
    term("Demo", "Demonstration, Product Demo"),
  ],
};

export function singular(text: string): string {
  return squash(text).replace(/(?<=\p{L}{4})s$/u, "");
}

export function isAmong(words: string[], name: string): boolean {
  return words.includes(squash(name)) || words.includes(singular(name));
}

export function termFor(kind: MasterKind, written: string): Term | undefined {
  return TERMS[kind]?.find(({ words, kinds }) => isAmong([...words, ...kinds], written));
}

export type StatusSense = StatusOutcome | "partPending";

/** The first that fits counts, so that "Pending for closure" and "Not completed" close nothing. */
const STATUS_SENSES: [RegExp, StatusSense | null][] = [
  [/\b(parts?|spares?)\b.*\b(pending|await\w*|ordered|required|not available)\b|\bpna\b/, "partPending"],
  [/\b(pending|await\w*|waiting)\b.*\b(parts?|spares?)\b/, "partPending"],
  [/\b(not|no|partial\w*|partly|to be|request\w*|approval|hold|customer|estimate|payment)\b/, null],
  [/\b(pending|await\w*|re-?open\w*)\b/, "open"],
  [/\bcancel\w*\b/, "cancelled"],
  [/\b(visit|inspection|diagnosis|allocation|pickup|door|house|shop)\b/, null],
  [/\b(close|closed|complete|completed|resolved|done|finished|repaired)\b/, "finished"],
  [
    /\b(open|new|received|accepted|registered|logged|booked|created|(un)?(assigned|allocated)|allotted|released|scheduled|wip|in progress|in process)\b/,
    "open",
  ],
];

/** What a portal's status says of a call, or null where only the centre can tell. */
export function statusSense(status: string): StatusSense | null {
  const text = status.toLowerCase().replace(/_/g, " ");
  if (/^cancell?ed\b|\bcancell?ed$/.test(text) && !/\b(not|to be)\b/.test(text)) return "cancelled";
  return STATUS_SENSES.find(([pattern]) => pattern.test(text))?.[1] ?? null;
}

import type { MasterKind } from "@/lib/directory/masters/master";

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
      "OW, Out, OOW, Out Warranty, Out Wty, OG, Out of Guarantee, Non Warranty, No Warranty, Not in Warranty, Not under Warranty, Expired, Warranty Expired, Chargeable, Paid, N, No",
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

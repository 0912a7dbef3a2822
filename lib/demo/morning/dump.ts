import type { SignedIn } from "@/lib/platform/access/actor";
import { importFile } from "@/lib/transfer/imports/import-file";
import { addDays, type Day } from "@/lib/values/day";
import { Random } from "@/lib/values/random";
import { PORTAL_HEADINGS } from "../service/sources";
import { FIRST_NAMES, PINCODES, ROUTES, STREETS, SURNAMES } from "../vocabulary";

/** In the portal's words: the product, the warranty and the symptom. */
const COMPLAINTS = [
  ["REF", "In", "Not cooling"],
  ["W/M", "In", "Does not drain"],
  ["Split AC", "Out", "Water dripping indoors"],
  ["W/M", "Out", "Shakes badly"],
  ["REF", "In", "Too much ice"],
  ["Split AC", "In", "Loud noise"],
];

/** A real import from the demo's source, so that it has a report and can be undone. One mobile is a digit short. */
export async function importDemoDump(admin: SignedIn, today: Day): Promise<void> {
  const random = new Random(5);
  const rows = COMPLAINTS.map(([product, warranty, symptom], index) => [
    `RNP${today.replaceAll("-", "").slice(2)}0${index + 1}`,
    today,
    `${addDays(today, 2)} 18:00`,
    `${random.pick(FIRST_NAMES)} ${random.pick(SURNAMES)}`,
    index === 3 ? "910000050" : String(9_100_000_501 + index),
    `${random.between(1, 90)} ${random.pick(STREETS)}`,
    ROUTES[index],
    PINCODES[index],
    product,
    `LG${random.digits(9)}`,
    warranty,
    "Breakdown",
    "Repair Accepted",
    symptom,
    "",
  ]);
  const text = [PORTAL_HEADINGS, ...rows].map((cells) => cells.join(",")).join("\n");
  await importFile(admin, { name: `lg_${today}.csv`, bytes: Buffer.from(text), update: true });
}

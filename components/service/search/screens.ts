import type { LucideIcon } from "lucide-react";
import type { NavEntry } from "@/components/shell/navigation";

export type Screen = { label: string; href: string; icon: LucideIcon; group?: string };

/** Leaves room for the calls below them. */
const MOST_SCREENS = 6;

const NEW_CALL = "new create log complaint";

/** What else people call a screen, by its name in the sidebar. */
const OTHER_WORDS: Record<string, string> = {
  Dashboard: "home calls list",
  Board: "dispatch plan visits assign schedule",
  "Coverage and Leave": "holiday off areas pincodes capacity",
  Overview: "reports charts",
  "Add Call Details": NEW_CALL,
  "Add Call Entry": NEW_CALL,
  "Manage Call Details": "calls list bin export",
  "Call Requests": "bookings reschedule cancel poor ratings call back",
  "Import History": "undo excel",
  "Import Sources": "portals",
  Brand: "brands",
  Engineer: "engineers technicians",
  Product: "products appliances",
  Store: "spares stock order issue receive delivery",
  Catalogue: "spares price list ledger count",
  Defectives: "challan returns owed",
  "Stock reports": "value use consumption",
  "Evening cash": "settlements collections",
  Bills: "invoices estimates gst gstr tally dues credit notes accountant billing",
  "Day book": "cash payments upi",
  "Commission statement": "commissions payslips",
  "Rate cards": "rates prices",
  "Brand payouts": "claims",
  "Customer Updates": "whatsapp automatic messages templates",
  "WA Broadcast": "whatsapp messages",
  "Add & Manage User": "users staff team leaders passwords duties",
  "Customer List": "customers",
  "Engineer App": "phone finishing rules signature",
  Backups: "restore",
  Contracts: "amc plans renewals services warranties",
};

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[^\s,&]+/g) ?? [];

/** The screens with a word that begins with each word typed. Those whose own name has them all come first. */
export function findScreens(entries: NavEntry[], text: string): Screen[] {
  const screens = entries.flatMap((entry): Screen[] =>
    "href" in entry
      ? [entry]
      : entry.links.map((link) => ({ ...link, icon: entry.icon, group: entry.label })),
  );
  if (text.trim() === "") return screens;
  const typed = wordsOf(text);
  const matches = (...names: (string | undefined)[]): boolean => {
    const words = wordsOf(names.join(" "));
    return typed.length > 0 && typed.every((start) => words.some((word) => word.startsWith(start)));
  };
  const byName = screens.filter(({ label }) => matches(label));
  const byAnyWord = screens.filter(({ label, group }) => matches(label, group, OTHER_WORDS[label]));
  return [...new Set([...byName, ...byAnyWord])].slice(0, MOST_SCREENS);
}

// For consent, a mobile is linked to the WhatsApp numbers on its calls, binned ones included.

import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { PLACEHOLDER_MOBILE } from "@/lib/values/phone";

/** A number linked to more than this many others is a dealer's or a dummy, and not one person's. */
export const MOST_LINKS = 5;

const COLUMNS = {
  mobile: ["contact_number", "whatsapp_number"],
  whatsapp: ["whatsapp_number", "contact_number"],
} as const;

type NumberRole = keyof typeof COLUMNS;

/** `live` says that a call outside the bin makes the link. */
export type Link = { linked: string; live: boolean };

/** One parameter, however many numbers there are. */
export function phoneRows(phones: string[]): SQL {
  return sql`unnest(string_to_array(${phones.join(",")}::text, ',')) as wanted(phone)`;
}

/** For a row of `calls`. A dummy number links no one, since strangers share it. */
export const hasTwoNumbers = sql.raw(`whatsapp_number <> contact_number
  and contact_number !~ '${PLACEHOLDER_MOBILE.source}' and whatsapp_number !~ '${PLACEHOLDER_MOBILE.source}'`);

/** The other numbers on the calls that give each of `phones` in this role, up to `most` for each. */
export async function linksOf(
  db: Db,
  role: NumberRole,
  phones: string[],
  most?: number,
): Promise<Map<string, Link[]>> {
  const links = new Map<string, Link[]>();
  if (phones.length === 0) return links;
  const [own, other] = COLUMNS[role];
  const rows = await queryRows<Link & { phone: string }>(
    db,
    sql`select phone, linked, live from ${phoneRows([...new Set(phones)])}, lateral (
        select ${sql.raw(other)} as linked, bool_or(deleted_at is null) as live from calls
        where ${sql.raw(own)} = wanted.phone and ${hasTwoNumbers}
        group by linked order by linked limit ${most ?? null}::integer
      ) links`,
  );
  for (const { phone, ...link } of rows) {
    if (!links.has(phone)) links.set(phone, []);
    links.get(phone)?.push(link);
  }
  return links;
}

export function numbersIn(links: Map<string, Link[]>): string[] {
  return [...links.values()].flatMap((each) => each.map(({ linked }) => linked));
}

export function isPersonal(links: Link[] = []): boolean {
  return links.length <= MOST_LINKS;
}

/** Those of the numbers that are a customer's own mobile. */
export async function mobilesAmong(db: Db, phones: string[]): Promise<Set<string>> {
  if (phones.length === 0) return new Set();
  const rows = await queryRows<{ phone: string }>(
    db,
    sql`select phone from ${phoneRows(phones)}
      where exists (select from customers where mobile = phone)
        or exists (select from calls where contact_number = phone)`,
  );
  return new Set(rows.map(({ phone }) => phone));
}

/** The mobiles for which this WhatsApp number speaks: none through a dealer's number. */
export async function customersOf(db: Db, phone: string): Promise<string[]> {
  const mobiles = numbersIn(await linksOf(db, "whatsapp", [phone], MOST_LINKS + 1));
  if (mobiles.length > MOST_LINKS) return [];
  const whatsapps = await linksOf(db, "mobile", mobiles, MOST_LINKS + 1);
  return mobiles.filter((mobile) => isPersonal(whatsapps.get(mobile)));
}

/** The WhatsApp numbers of this mobile that are no one else's. */
export async function soleNumbersOf(db: Db, mobile: string): Promise<string[]> {
  const numbers = numbersIn(await linksOf(db, "mobile", [mobile], MOST_LINKS + 1));
  if (numbers.length > MOST_LINKS) return [];
  const others = await mobilesAmong(db, numbers);
  const owners = await linksOf(db, "whatsapp", numbers, 2);
  return numbers.filter((phone) => !others.has(phone) && owners.get(phone)?.length === 1);
}

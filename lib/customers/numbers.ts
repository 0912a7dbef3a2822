// A customer's numbers are their mobile and the WhatsApp numbers on its calls, binned ones included.

import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";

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
        where ${sql.raw(own)} = wanted.phone and whatsapp_number <> contact_number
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

/** The WhatsApp numbers of this mobile that are no one else's. */
export async function soleNumbersOf(db: Db, mobile: string): Promise<string[]> {
  const numbers = numbersIn(await linksOf(db, "mobile", [mobile], MOST_LINKS + 1));
  if (numbers.length > MOST_LINKS) return [];
  const rows = await queryRows<{ phone: string }>(
    db,
    sql`select phone from ${phoneRows(numbers)}
      where not exists (select from customers where mobile = phone)
        and not exists (select from calls where contact_number = phone)`,
  );
  const owners = await linksOf(db, "whatsapp", numbers, 2);
  return rows.flatMap(({ phone }) => (owners.get(phone)?.length === 1 ? phone : []));
}

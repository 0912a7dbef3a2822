// A customer's numbers are their mobile and the WhatsApp numbers on its calls, binned ones included.

import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";

/** A number linked to more than this many others is a dealer's or a dummy, and not one person's. */
export const MOST_LINKS = 5;
const MOST_SHOWN = 20;

const COLUMNS = {
  mobile: ["contact_number", "whatsapp_number"],
  whatsapp: ["whatsapp_number", "contact_number"],
} as const;

/** One parameter, however many numbers there are. */
export function phoneRows(phones: string[]): SQL {
  return sql`unnest(string_to_array(${phones.join(",")}::text, ',')) as wanted(phone)`;
}

/** Selects, as `linked`, the other number of each call that gives `phone` in this role. Each role has an index. */
export function linksOf(role: keyof typeof COLUMNS, phone: SQL): SQL {
  const [own, other] = COLUMNS[role];
  return sql`select distinct ${sql.raw(other)} as linked from calls
    where ${sql.raw(own)} = ${phone} and whatsapp_number <> contact_number`;
}

export function hasLinksUpTo(most: number, role: keyof typeof COLUMNS, phone: SQL): SQL {
  return sql`not exists (${linksOf(role, phone)} order by linked offset ${sql.raw(String(most))})`;
}

/** Whether a call's two numbers can be taken for one person's. */
export function isOnePerson(mobile: SQL, whatsapp: SQL): SQL {
  return sql`(${hasLinksUpTo(MOST_LINKS, "mobile", mobile)} and ${hasLinksUpTo(MOST_LINKS, "whatsapp", whatsapp)})`;
}

export async function linkedNumbers(db: Db, role: keyof typeof COLUMNS, phone: string): Promise<string[]> {
  const rows = await queryRows<{ linked: string }>(
    db,
    sql`${linksOf(role, sql`${phone}`)} order by linked limit ${MOST_SHOWN}`,
  );
  return rows.map(({ linked }) => linked);
}

/** The WhatsApp numbers of this mobile that are no one else's. */
export async function numbersOfOnly(db: Db, mobile: string): Promise<string[]> {
  const rows = await queryRows<{ linked: string }>(
    db,
    sql`select linked from (${linksOf("mobile", sql`${mobile}`)}) own
      where ${hasLinksUpTo(MOST_LINKS, "mobile", sql`${mobile}`)} and ${hasLinksUpTo(1, "whatsapp", sql`own.linked`)}
        and not exists (select from customers where mobile = own.linked)
        and not exists (select from calls where contact_number = own.linked)`,
  );
  return rows.map(({ linked }) => linked);
}

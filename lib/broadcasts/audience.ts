import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { query } from "@/lib/access/operation";
import { callCondition } from "@/lib/calls/filter";
import { numbersInput, rangeInput } from "./inputs";

/** One parameter, however many numbers there are. */
export function phoneRows(phones: string[]): SQL {
  return sql`unnest(string_to_array(${phones.join(",")}::text, ',')) as wanted(phone)`;
}

/** Why each of these numbers must not be messaged. Those that may be are absent. */
export async function skipReasons(
  db: Db,
  phones: string[],
  marketing: boolean,
): Promise<Map<string, string>> {
  const rows = await queryRows<{ phone: string; reason: string | null }>(
    db,
    sql`select wanted.phone, case
        when consent.state = 'optedOut' then 'Opted out'
        when wanted.phone in (
          select mobile from customers where not active
          union all
          select whatsapp_number from calls join customers on mobile = contact_number
          where not active and whatsapp_number is not null
        ) then 'Customer is deactivated'
        when ${marketing}::boolean and consent.state is null then 'Has not agreed to offers'
      end as reason
      from ${phoneRows(phones)} left join phone_consents consent on consent.phone = wanted.phone`,
  );
  return new Map(rows.flatMap(({ phone, reason }) => (reason ? [[phone, reason]] : [])));
}

export type Skipped = { reason: string; count: number }[];

export function countReasons(reasons: Iterable<string>): Skipped {
  const counts = new Map<string, number>();
  for (const reason of reasons) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  return [...counts].map(([reason, count]) => ({ reason, count }));
}

/** Every number with a follow-up in the range, once. A call's WhatsApp number goes before its mobile. */
export const followUpNumbers = query({
  roles: ["admin"],
  input: rangeInput,
  async run({ db, actor, input: { from, to } }): Promise<string[]> {
    const phone = sql<string>`coalesce(${calls.whatsappNumber}, ${calls.contactNumber})`;
    const rows = await db
      .selectDistinct({ phone })
      .from(calls)
      .where(callCondition(actor, { followUpFrom: from, followUpTo: to }))
      .orderBy(phone);
    return rows.map((row) => row.phone);
  },
});

export type ChatList = { phones: string[]; skipped: Skipped };

/** The numbers that may be messaged by hand, under the same rules as a broadcast. */
export const listChatNumbers = query({
  roles: ["admin"],
  input: z.object({ numbers: numbersInput, marketing: z.boolean() }),
  async run({ db, input: { numbers, marketing } }): Promise<ChatList> {
    const reasons = await skipReasons(db, numbers, marketing);
    return {
      phones: numbers.filter((phone) => !reasons.has(phone)),
      skipped: countReasons(reasons.values()),
    };
  },
});

import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { consentsOf } from "@/lib/directory/customers/answers";
import { hasTwoNumbers, phoneRows } from "@/lib/directory/customers/numbers";
import { MARKETING_CAP, STOPPED_OFFERS } from "@/lib/messaging/whatsapp/meta-errors";
import { query } from "@/lib/platform/access/operation";
import { callCondition } from "@/lib/service/calls/filter";
import { PLACEHOLDER_MOBILE } from "@/lib/values/phone";
import { numbersInput, rangeInput } from "./inputs";

const REFUSALS = { optedOut: "Opted out", noOffers: STOPPED_OFFERS };

/** Why each of these numbers must not be messaged. Those that may be are absent. */
export async function skipReasons(
  db: Db,
  phones: string[],
  marketing: boolean,
): Promise<Map<string, string>> {
  const consents = await consentsOf(db, phones);
  const rows = await queryRows<{ phone: string; deactivated: boolean; capped: boolean }>(
    db,
    sql`select phone,
        exists (select from customers where mobile = wanted.phone and not active) or exists (
          select from calls join customers on mobile = contact_number
          where whatsapp_number = wanted.phone and ${hasTwoNumbers} and not active
        ) as deactivated,
        exists (
          select from outbox
          where channel = 'whatsapp' and recipient = wanted.phone and state = 'failed' and due_at > now()
        ) as capped
      from ${phoneRows(phones)}`,
  );
  const reasons = new Map<string, string>();
  for (const { phone, deactivated, capped } of rows) {
    const state = consents.get(phone)?.state;
    if (PLACEHOLDER_MOBILE.test(phone)) reasons.set(phone, "Is a dummy number");
    else if (state === "optedOut") reasons.set(phone, REFUSALS[state]);
    else if (deactivated) reasons.set(phone, "Customer is deactivated");
    else if (!marketing) continue;
    else if (state !== "agreed") reasons.set(phone, state ? REFUSALS[state] : "Has not agreed to offers");
    else if (capped) reasons.set(phone, MARKETING_CAP);
  }
  return reasons;
}

export type Skipped = { reason: string; count: number }[];

export function countReasons(reasons: Iterable<string>): Skipped {
  const counts = new Map<string, number>();
  for (const reason of reasons) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  return [...counts].map(([reason, count]) => ({ reason, count }));
}

/** Every number with a follow-up in the range, once. A customer's WhatsApp number goes instead of their mobile. */
export const followUpNumbers = query({
  roles: ["admin"],
  input: rangeInput,
  async run({ db, actor, input: { from, to } }): Promise<string[]> {
    const rows = await queryRows<{ phone: string }>(
      db,
      sql`with due as (
          select contact_number, lower(customer_name) as name,
            case when whatsapp_number <> contact_number and whatsapp_number !~ ${PLACEHOLDER_MOBILE.source}
              then whatsapp_number end as whatsapp
          from calls where ${callCondition(actor, { followUpFrom: from, followUpTo: to })}
        )
        select whatsapp as phone from due where whatsapp is not null
        union select contact_number from due group by contact_number, name having count(whatsapp) = 0
        order by phone`,
    );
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

import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { skipReasons } from "@/lib/messaging/broadcasts/audience";
import { STAFF } from "@/lib/platform/access/actor";
import { dayInput, idInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { WITH_LATEST_VISIT } from "@/lib/service/visits/state";
import { AS_STORED, type Change, newsOf } from "./news";
import { isMarketing, setUpsOn } from "./read-set-up";
import type { UpdateKind } from "./update";

const MOST_CHANGES = 10_000;

/** How many messages these changes would send, leaving out the numbers that may not be messaged. */
export async function countUpdates(db: Db, changes: Change[], isImport: boolean): Promise<number> {
  const on = await setUpsOn(db);
  if (on.length === 0) return 0;
  const all = sql.join(
    changes.map((change) => newsOf(change, on, isImport)),
    sql` union all `,
  );
  const news = await queryRows<{ kind: UpdateKind; phone: string; books: boolean | null }>(db, all);
  const going: typeof news = [];
  for (const setUp of on) {
    const own = news.filter(({ kind }) => kind === setUp.kind);
    if (own.length === 0) continue;
    const phones = [...new Set(own.map(({ phone }) => phone))];
    const skipped = await skipReasons(db, phones, await isMarketing(db, setUp));
    for (const each of own) if (!skipped.has(each.phone)) going.push(each);
  }
  // A new call's visit takes the place of its Call received.
  const booked = new Set(going.filter(({ kind }) => kind === "visit").map(({ phone }) => phone));
  return going.filter(({ kind, phone, books }) => !(kind === "received" && books && booked.has(phone)))
    .length;
}

export const listUpdatesOn = query({
  roles: STAFF,
  input: z.object({}),
  run: async ({ db }): Promise<UpdateKind[]> => (await setUpsOn(db)).map(({ kind }) => kind),
});

/** A missing key leaves the field alone, and null empties it. */
const proposedInput = z.object({
  callId: idInput,
  engineerId: idInput.nullish(),
  day: dayInput.nullish(),
  jobStatusId: idInput.optional(),
});

export type Proposed = z.input<typeof proposedInput>;

/** How many messages a plan or a dispatch would send. */
export const forecastUpdates = query({
  roles: STAFF,
  input: z.object({ changes: z.array(proposedInput).max(MOST_CHANGES) }),
  run({ db, input: { changes } }): Promise<number> {
    const engineerId = sql`case when asked ? 'engineerId' then (asked ->> 'engineerId')::integer else calls.engineer_id end`;
    const visitDate = sql`case when asked ? 'day' then (asked ->> 'day')::date else calls.visit_date end`;
    const change: Change = {
      ...AS_STORED,
      engineerId,
      visitDate,
      statusId: sql`coalesce((asked ->> 'jobStatusId')::integer, calls.job_status_id)`,
      formerStatusId: sql`calls.job_status_id`,
      rebooked: sql`(${engineerId}, ${visitDate}) is distinct from (calls.engineer_id, calls.visit_date)`,
      from: sql`${WITH_LATEST_VISIT} join jsonb_array_elements(${JSON.stringify(changes)}::text::jsonb) asked
        on calls.id = (asked ->> 'callId')::integer
        where calls.deleted_at is null`,
    };
    return countUpdates(db, [change], false);
  },
});

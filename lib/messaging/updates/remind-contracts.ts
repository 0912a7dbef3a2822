import { sql } from "drizzle-orm";
import { z } from "zod";
import { command } from "@/lib/platform/access/operation";
import { addUpdates } from "./queue";
import { endsSoon } from "./read-facts";
import { setUpsOn } from "./read-set-up";

/** Queues "Contract ending" for each contract that is due one and has had none. */
export const remindOfContracts = command({
  roles: ["system"],
  input: z.object({}),
  async run({ db }): Promise<void> {
    if (!(await setUpsOn(db)).some(({ kind }) => kind === "contractEnding")) return;
    // Servers take turns, so that the second sees what the first queued.
    await db.execute(sql`select pg_advisory_xact_lock(hashtext('callbook.contract-reminders'))`);
    const due = sql`select 'contractEnding' as kind, c.mobile as phone, null::integer as call_id, c.id as contract_id,
        null::text as former_news
      from contracts c where ${endsSoon()} and not exists (
        select from customer_updates u join outbox on outbox.id = u.message_id
        where u.contract_id = c.id and outbox.state <> 'cancelled')`;
    await db.execute(sql`with ${addUpdates(due, 0)}`);
  },
});

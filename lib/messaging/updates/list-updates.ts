import { desc, eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { whatsappStatuses } from "@/db/schema/broadcasts";
import { outbox } from "@/db/schema/outbox";
import { customerUpdates } from "@/db/schema/updates";
import { contractNumber } from "@/lib/directory/appliances/cover";
import { type Business, readBusiness } from "@/lib/directory/business/business";
import { outcomeColumn, statusOfMessage } from "@/lib/messaging/broadcasts/batch";
import { STAFF } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { type Chat, readChats } from "./chats";
import { isOn, readAddress, readSetUps } from "./read-set-up";
import { isNight } from "./timing";
import { type CallKind, type SetUp, UPDATE_KINDS, type Update } from "./update";

const MOST_LISTED = 100;
const CALL_KINDS = UPDATE_KINDS.filter((kind) => kind !== "contractEnding");

/** Newest first. */
async function selectUpdates(db: Db, where?: SQL): Promise<Update[]> {
  const { messageId, kind, callId, contractId, words, causedAt } = customerUpdates;
  const rows = await db
    .select({
      ...{ id: messageId, kind, callId, contractId, words, causedAt },
      about: sql<string>`coalesce(
        (select concat_ws(' · ', call_number, customer_name) from calls where id = customer_updates.call_id),
        (select ${sql.raw(contractNumber("c.id"))} || ' · ' || name from contracts c where id = customer_updates.contract_id))`,
      phone: outbox.recipient,
      finishedAt: outbox.finishedAt,
      outcome: outcomeColumn,
      reason: sql<
        string | null
      >`case ${outbox.state} when 'sent' then ${whatsappStatuses.reason} else ${outbox.reason} end`,
    })
    .from(customerUpdates)
    .innerJoin(outbox, eq(outbox.id, messageId))
    .leftJoin(whatsappStatuses, statusOfMessage)
    .where(where)
    .orderBy(desc(messageId))
    .limit(MOST_LISTED);
  const night = isNight();
  return rows.map(({ causedAt, finishedAt, ...row }) => ({
    ...row,
    at: (finishedAt ?? causedAt).toISOString(),
    reason: night && row.outcome === "waiting" ? "Nothing is sent before 8 am" : row.reason,
  }));
}

export type CallUpdates = { updates: Update[]; chats: Chat[] };

/** A call's updates, and what there is to tell its customer by hand. */
export const listCallUpdates = query({
  roles: STAFF,
  input: z.object({ callId: idInput }),
  async run({ db, input: { callId } }): Promise<CallUpdates> {
    const updates = await selectUpdates(db, eq(customerUpdates.callId, callId));
    const hasFailed = (kind: CallKind): boolean =>
      updates.find((each) => each.kind === kind)?.outcome === "failed";
    const chats = await readChats(db, [callId], CALL_KINDS, CALL_KINDS.filter(hasFailed));
    return { updates, chats: chats.get(callId)?.filter(({ isTrue }) => isTrue) ?? [] };
  },
});

export type UpdatesView = { setUps: SetUp[]; address: string | null; business: Business; recent: Update[] };

export const viewUpdates = query({
  roles: ["admin"],
  input: z.object({}),
  run: async ({ db }): Promise<UpdatesView> => ({
    setUps: await readSetUps(db),
    address: await readAddress(db),
    business: await readBusiness(db),
    recent: await selectUpdates(db),
  }),
});

/** What keeps a kind that is turned on from being sent, if anything does. */
export const findUpdateFault = query({
  roles: ["admin"],
  input: z.object({}),
  async run({ db }): Promise<string | null> {
    const active = (await readSetUps(db)).filter(({ active }) => active);
    if (!active.every(isOn)) return "A template belongs to a provider that is no longer set up";
    return active.find(({ fault }) => fault)?.fault ?? null;
  },
});

import { and, count, desc, eq, inArray, min, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { broadcasts, whatsappStatuses } from "@/db/schema/broadcasts";
import { outbox } from "@/db/schema/outbox";
import type { HeaderMedia } from "@/lib/messaging/whatsapp/provider";
import type { Template } from "@/lib/messaging/whatsapp/template";
import { byId, pageInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { type Page, pageWithin } from "@/lib/values/page";
import {
  batchOf,
  broadcastNotFound,
  outcomeColumn,
  type Payload,
  type StoredBroadcast,
  statusOfMessage,
} from "./batch";
import { type Broadcast, type Counts, OUTCOMES, type RecipientOutcome } from "./broadcast";

const BROADCASTS_A_PAGE = 10;
const RECIPIENTS_A_PAGE = 50;

export type RecipientRow = { id: number; phone: string; outcome: RecipientOutcome; reason: string | null };

function paging(wanted: number, pageSize: number, total: number): Omit<Page<never>, "rows"> {
  return { page: pageWithin(wanted, total, pageSize), pageSize, total };
}

function stateOf(cancelled: boolean, { waiting, held }: Counts): Broadcast["state"] {
  if (cancelled) return "cancelled";
  if (held > 0) return "paused";
  return waiting > 0 ? "sending" : "finished";
}

async function withCounts(db: Db, found: StoredBroadcast[]): Promise<Broadcast[]> {
  const tallies = await db
    .select({ batch: outbox.batch, outcome: outcomeColumn, count: count(), firstId: min(outbox.id) })
    .from(outbox)
    .leftJoin(whatsappStatuses, statusOfMessage)
    .where(
      inArray(
        outbox.batch,
        found.map(({ id }) => batchOf(id)),
      ),
    )
    .groupBy(outbox.batch, outcomeColumn);
  const firstIds = tallies.flatMap(({ outcome, firstId }) => (outcome === "skipped" ? [] : (firstId ?? [])));
  const firsts = await db.select().from(outbox).where(inArray(outbox.id, firstIds)).orderBy(outbox.id);
  return found.map(
    ({ id, actorName, createdAt, cancelledAt, pauseReason, audience, rangeFrom, rangeTo, ...stored }) => {
      const template = stored.template as Template;
      const media = stored.media as HeaderMedia | null;
      const first = firsts.find(({ batch }) => batch === batchOf(id));
      const own = tallies.filter(({ batch }) => batch === batchOf(id));
      const counts = Object.fromEntries(
        OUTCOMES.map((outcome) => [outcome, own.find((tally) => tally.outcome === outcome)?.count ?? 0]),
      ) as Counts;
      return {
        id,
        templateName: template.name,
        // The provider's example picture is not what was sent.
        template: {
          ...template,
          headerMedia: template.headerMedia && { ...template.headerMedia, example: null },
        },
        mediaName: media && (media.name || media.reference),
        sample: first ? { phone: first.recipient, values: (first.payload as Payload).values } : null,
        range: rangeFrom && rangeTo ? { from: rangeFrom, to: rangeTo, ...(audience && { audience }) } : null,
        actorName,
        at: createdAt.toISOString(),
        state: stateOf(cancelledAt !== null, counts),
        pauseReason,
        total: own.reduce((sum, tally) => sum + tally.count, 0),
        counts,
      };
    },
  );
}

export const listBroadcasts = query({
  roles: ["admin"],
  input: z.object({ page: pageInput }),
  async run({ db, input }): Promise<Page<Broadcast>> {
    const place = paging(input.page, BROADCASTS_A_PAGE, await db.$count(broadcasts));
    const found = await db
      .select()
      .from(broadcasts)
      .orderBy(desc(broadcasts.id))
      .limit(place.pageSize)
      .offset((place.page - 1) * place.pageSize);
    return { ...place, rows: await withCounts(db, found) };
  },
});

export const viewBroadcast = query({
  roles: ["admin"],
  input: byId.extend({ page: pageInput, outcome: z.enum(OUTCOMES).nullish() }),
  async run({ db, input: { id, page, outcome } }): Promise<Broadcast & { recipients: Page<RecipientRow> }> {
    const [broadcast] = await withCounts(db, await db.select().from(broadcasts).where(eq(broadcasts.id, id)));
    if (!broadcast) throw broadcastNotFound();
    const place = paging(page, RECIPIENTS_A_PAGE, outcome ? broadcast.counts[outcome] : broadcast.total);
    const rows = await db
      .select({
        id: outbox.id,
        phone: outbox.recipient,
        outcome: outcomeColumn,
        reason: sql<
          string | null
        >`case ${outbox.state} when 'sent' then ${whatsappStatuses.reason} else ${outbox.reason} end`,
      })
      .from(outbox)
      .leftJoin(whatsappStatuses, statusOfMessage)
      .where(and(eq(outbox.batch, batchOf(id)), outcome ? eq(outcomeColumn, outcome) : undefined))
      .orderBy(outbox.id)
      .limit(place.pageSize)
      .offset((place.page - 1) * place.pageSize);
    return { ...broadcast, recipients: { ...place, rows } };
  },
});

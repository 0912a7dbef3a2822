import { createHash } from "node:crypto";
import { and, eq, isNull, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { broadcasts } from "@/db/schema/broadcasts";
import type { Actor } from "@/lib/access/actor";
import { procedure, transactAs } from "@/lib/access/operation";
import { Refusal } from "@/lib/access/refusal";
import { findFile } from "@/lib/media/find-file";
import { enqueue } from "@/lib/outbox/queue";
import { countOf } from "@/lib/values/text";
import type { HeaderMedia } from "@/lib/whatsapp/provider";
import { HEADER_MEDIA } from "@/lib/whatsapp/template";
import { batchOf, type Payload } from "./batch";
import { type Draft, draftInput } from "./inputs";
import { type Plan, planBroadcast } from "./plan";

export type Started = { id: number; repeated: boolean };

async function headerMedia(
  actor: Actor,
  { provider, template }: Plan,
  draft: Draft,
): Promise<HeaderMedia | null> {
  if (!template.headerMedia) return null;
  if (!provider.uploadMedia) return draft.mediaLink ? { reference: draft.mediaLink, name: "" } : null;
  const { name, contentType, size, read } = await findFile(actor, { id: draft.fileId ?? "" });
  const { types, maxBytes, wanted } = HEADER_MEDIA[template.headerMedia.kind];
  if (!types.includes(contentType) || size > maxBytes) {
    throw Refusal.onField("invalid", "fileId", `This header takes ${wanted}`);
  }
  const file = new File([await new Response(await read()).blob()], name, { type: contentType });
  return { reference: await provider.uploadMedia(file), name };
}

/** Of who gets what, so that a repeat is known from another tab or after a reload too. */
function fingerprintOf({ provider, template, recipients }: Plan, { fileId, mediaLink }: Draft): string {
  const messages = recipients.flatMap(({ phone, values, skip }) =>
    skip ? [] : JSON.stringify([phone, values]),
  );
  const content = [provider.name, template.id, fileId, mediaLink, messages.sort()];
  return createHash("sha256").update(JSON.stringify(content)).digest("hex");
}

/** Also keeps an identical Submit waiting until this transaction ends. */
async function recentTwin(tx: Db, fingerprint: string): Promise<number | undefined> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${fingerprint}))`);
  const recent = sql`${broadcasts.createdAt} > now() - interval '1 hour'`;
  const [twin] = await tx
    .select({ id: broadcasts.id })
    .from(broadcasts)
    .where(and(eq(broadcasts.fingerprint, fingerprint), recent, isNull(broadcasts.cancelledAt)));
  return twin?.id;
}

export const startBroadcast = procedure({
  roles: ["admin"],
  input: draftInput.extend({ confirmedCount: z.int() }),
  async run({ db, actor, input }): Promise<Started> {
    const plan = await planBroadcast(db, actor, input);
    const { provider, template, marketing, recipients } = plan;
    const count = recipients.filter(({ skip }) => !skip).length;
    if (count === 0) throw new Refusal("conflict", "Every number is skipped, so there is no one to send to.");
    if (count !== input.confirmedCount) {
      throw new Refusal(
        "conflict",
        `It would now go to ${countOf(count, "number")}. Submit again to confirm that.`,
      );
    }
    const media = await headerMedia(actor, plan, input);
    const fingerprint = fingerprintOf(plan, input);

    return transactAs(db, actor, async (tx) => {
      const twin = await recentTwin(tx, fingerprint);
      if (twin) return { id: twin, repeated: true };
      const [{ id }] = (await tx
        .insert(broadcasts)
        .values({ fingerprint, provider: provider.name, template, media, marketing, actorName: actor.name })
        .returning({ id: broadcasts.id })) as [{ id: number }];
      await enqueue(
        tx,
        recipients.map(({ phone, values, skip }) => ({
          channel: "whatsapp",
          batch: batchOf(id),
          recipient: phone,
          payload: { broadcastId: id, values } satisfies Payload,
          ...(skip && { state: "skipped", reason: skip, finishedAt: new Date() }),
        })),
      );
      return { id, repeated: false };
    });
  },
});

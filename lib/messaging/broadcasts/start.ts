import { z } from "zod";
import { broadcasts } from "@/db/schema/broadcasts";
import { procedure, transactAs } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { enqueue } from "@/lib/platform/outbox/queue";
import { countOf } from "@/lib/values/text";
import { batchOf, type Payload } from "./batch";
import { draftInput } from "./inputs";
import { guardRepeats, planBroadcast } from "./plan";
import { lockContent } from "./repeats";

export type Started = { id: number; repeated: boolean };

export const startBroadcast = procedure({
  roles: ["admin"],
  input: draftInput.extend({ confirmedCount: z.int() }),
  async run({ db, actor, input }): Promise<Started> {
    const plan = await planBroadcast(db, actor, input);
    const { provider, template, header, fingerprint } = plan;
    const { marketing } = template;
    if (marketing === null)
      throw new Refusal("invalid", "Say whether this template is marketing or a service message.");
    const media = await header.publish();

    return transactAs(db, actor, async (tx) => {
      await lockContent(tx, fingerprint);
      const { recipients, going, earlierId } = await guardRepeats(tx, plan);
      if (going.length === 0) {
        if (earlierId) return { id: earlierId, repeated: true };
        throw new Refusal("conflict", "Every number is skipped, so there is no one to send to.");
      }
      if (going.length !== input.confirmedCount) {
        const count = countOf(going.length, "number");
        throw new Refusal("conflict", `It would now go to ${count}. Submit again to confirm that.`);
      }
      const [{ id }] = (await tx
        .insert(broadcasts)
        .values({
          fingerprint,
          provider: provider.name,
          template,
          media,
          marketing,
          audience: input.range?.audience,
          rangeFrom: input.range?.from,
          rangeTo: input.range?.to,
          actorName: actor.name,
        })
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

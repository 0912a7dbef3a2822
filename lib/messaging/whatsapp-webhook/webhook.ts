import { createHmac } from "node:crypto";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { whatsappStatuses } from "@/db/schema/broadcasts";
import { setOffersStopped } from "@/lib/directory/customers/consent";
import { actOnReportedFailure, pauseMetaBroadcasts } from "@/lib/messaging/broadcasts/failures";
import { actOnFailedUpdate, noteMetaFault } from "@/lib/messaging/updates/send-update";
import { describeError, failureOfCode } from "@/lib/messaging/whatsapp/meta-errors";
import { rawInput } from "@/lib/platform/access/inputs";
import { procedure, query, transactAs } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { sameSecret } from "@/lib/platform/settings/secrets";
import { settings } from "@/lib/platform/settings/settings";
import { type Events, readNotification } from "./notification";
import { localNumber, recordReplies } from "./replies";

async function recordStatus(db: Db, report: Events["statuses"][number]): Promise<void> {
  const { id: receipt, status, recipient_user_id: userId } = report;
  const error = status === "failed" ? report.errors[0] : undefined;
  const reason = error ? describeError(error) : status === "failed" ? "Not delivered" : null;
  const reported = { status, reason, errorCode: error?.code ?? null };
  // Statuses repeat and arrive out of order, so one only ever moves forwards.
  const order = sql`array['sent', 'failed', 'delivered', 'read']`;
  const recorded = await db
    .insert(whatsappStatuses)
    .values({ receipt, userId, ...reported })
    .onConflictDoUpdate({
      target: whatsappStatuses.receipt,
      set: { ...reported, userId },
      setWhere: sql`array_position(${order}, excluded.status) > array_position(${order}, ${whatsappStatuses.status})`,
    })
    .returning();
  // This also covers a message whose receipt never reached us.
  const phone = localNumber(report.recipient_id);
  if (recorded.length > 0 && phone && error && failureOfCode(error.code, "")?.kind === "stoppedOffers") {
    await setOffersStopped(db, phone, true, report.timestamp);
  }
}

async function actOnFailures(db: Db, { statuses, errors, metadata }: Events): Promise<void> {
  for (const { id } of statuses.filter(({ status }) => status === "failed")) {
    await actOnReportedFailure(db, id);
    await actOnFailedUpdate(db, id);
  }
  // One Meta app can serve several numbers.
  if (metadata?.phone_number_id !== settings().META_PHONE_NUMBER_ID) return;
  for (const error of errors) {
    const failure = failureOfCode(error.code, describeError(error));
    if (failure?.kind !== "fault") continue;
    await pauseMetaBroadcasts(db, failure.reason);
    await noteMetaFault(db, failure.reason);
  }
}

/** Meta has no account here: the signature is its proof. */
export const receiveWebhook = procedure({
  roles: ["guest"],
  input: z.object({ body: z.instanceof(Uint8Array), signature: rawInput() }),
  async run({ db, actor, input: { body, signature } }): Promise<void> {
    const secret = settings().META_APP_SECRET;
    if (
      !secret ||
      !sameSecret(signature, `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`)
    ) {
      throw new Refusal("unauthenticated", "The signature does not match META_APP_SECRET");
    }
    const changes = readNotification(body);
    await transactAs(db, actor, async (tx) => {
      for (const events of changes) {
        for (const report of events.statuses) await recordStatus(tx, report);
        await recordReplies(tx, events);
      }
    });
    // After the commit, so that either this finds the receipt or its sender finds the status.
    for (const events of changes) await actOnFailures(db, events);
  },
});

/** Returns the challenge that Meta wants echoed before it uses the webhook. */
export const confirmWebhook = query({
  roles: ["guest"],
  input: z.object({ mode: rawInput(), token: rawInput(), challenge: rawInput() }),
  async run({ input: { mode, token, challenge } }): Promise<string> {
    const expected = settings().META_VERIFY_TOKEN;
    if (mode === "subscribe" && expected && sameSecret(token, expected)) return challenge;
    throw new Refusal("forbidden", "The verify token does not match META_VERIFY_TOKEN");
  },
});

import { createHash } from "node:crypto";
import { and, eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { saveKeys } from "@/db/schema/save-keys";
import type { Actor } from "@/lib/platform/access/actor";
import type { Call } from "./call";
import { CONSEQUENCE_FIELDS } from "./change/consequences";
import { RATED_FIELDS } from "./fields";
import type { CallChanges } from "./inputs";

// A script finishes a call and sends its empty GD date back, which the rules then fill. If the reply is lost and the
// same request comes again, that empty date now looks like a change. So such a request is remembered.
// The same goes for a figure that it sent back and the rates then moved.

const RULED_FIELDS = [...CONSEQUENCE_FIELDS, ...RATED_FIELDS];

type Key = Pick<typeof saveKeys.$inferSelect, "actor" | "operation" | "key">;

function disagrees(call: Call, sent: CallChanges): boolean {
  return RULED_FIELDS.some((field) => sent[field] !== undefined && sent[field] !== call[field]);
}

/** It stops matching once anyone changes what the rules had set. */
function keyOf(actor: Actor, call: Call, sent: CallChanges): Key {
  const state = JSON.stringify([call.id, sent, RULED_FIELDS.map((field) => call[field])]);
  const key = createHash("sha256").update(state).digest("hex");
  return { actor: `${actor.role}:${actor.id}`, operation: "overruledSave", key };
}

export async function rememberIfOverruled(
  db: Db,
  actor: Actor,
  saved: Call,
  sent: CallChanges,
): Promise<void> {
  if (!disagrees(saved, sent)) return;
  await db
    .insert(saveKeys)
    .values({ ...keyOf(actor, saved, sent), signature: "" })
    .onConflictDoNothing();
}

/** Leaves out the values that the rules replaced when this very request came before. */
export async function withoutOverruled(
  db: Db,
  actor: Actor,
  call: Call,
  sent: CallChanges,
): Promise<CallChanges> {
  if (!disagrees(call, sent)) return sent;
  const key = keyOf(actor, call, sent);
  const cameBefore = await db.$count(
    saveKeys,
    and(eq(saveKeys.actor, key.actor), eq(saveKeys.operation, key.operation), eq(saveKeys.key, key.key)),
  );
  if (!cameBefore) return sent;
  return { ...sent, ...Object.fromEntries(RULED_FIELDS.map((field) => [field, undefined])) };
}

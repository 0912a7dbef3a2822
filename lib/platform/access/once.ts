import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { saveKeys } from "@/db/schema/save-keys";
import { signature } from "@/lib/platform/settings/secrets";
import type { Actor } from "./actor";
import { textInput } from "./inputs";

const KEPT_DAYS = 30;

/** Any short text that the client chose. */
export const keyInput = z.object({ key: textInput(200) });

export type Recorded<Output> = {
  /** For a repeat, what the first save answered. */
  data: Output;
  repeated: boolean;
  /** A repeat whose input is not the first one's. Like any repeat, it has changed nothing. */
  differs: boolean;
};

type Save = { actor: Actor; operation: string; key: string; input: unknown };

/** Skips locked rows, so that two saves never wait on each other's tidying. */
async function forgetOldKeys(tx: Db): Promise<void> {
  await tx.execute(sql`delete from ${saveKeys} where (actor, operation, key) in (
    select actor, operation, key from ${saveKeys}
    where created_at < now() - make_interval(days => ${KEPT_DAYS}) limit 100 for update skip locked)`);
}

/**
 * Runs `write` unless its key has been used. The key shares the write's transaction, so a refusal frees it,
 * and the second of two saves at once waits at the insert to see how the first ends.
 */
export async function recordOnce<Output>(
  tx: Db,
  { actor, operation, key, input }: Save,
  write: () => Promise<Output>,
): Promise<Recorded<Output>> {
  const row = {
    actor: `${actor.role}:${actor.id ?? ""}`,
    operation,
    key,
    signature: signature("save", JSON.stringify([key, input])),
  };
  const [held] = await tx
    .insert(saveKeys)
    .values(row)
    // An update that changes nothing, to be given the row that is there.
    .onConflictDoUpdate({ target: [saveKeys.actor, saveKeys.operation, saveKeys.key], set: { key } })
    .returning();
  if (held?.answer) {
    const { data } = JSON.parse(held.answer) as { data: Output };
    return { data, repeated: true, differs: held.signature !== row.signature };
  }
  const data = await write();
  await tx
    .update(saveKeys)
    .set({ answer: JSON.stringify({ data }) })
    .where(and(eq(saveKeys.actor, row.actor), eq(saveKeys.operation, operation), eq(saveKeys.key, key)));
  await forgetOldKeys(tx);
  return { data, repeated: false, differs: false };
}

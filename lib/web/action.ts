import type { z } from "zod";
import type { Actor } from "@/lib/platform/access/actor";
import type { Operation } from "@/lib/platform/access/operation";
import { describeFailure } from "@/lib/platform/access/problem";
import type { Problem } from "@/lib/platform/access/refusal";
import { deliverAfter } from "./deliver-after";
import { callingActor } from "./session";

/** `repeated` marks the first result of a keyed save that was sent again. */
export type Outcome<Data> = { ok: true; data: Data; repeated?: boolean } | { ok: false; problem: Problem };

/** The `detail` of a keyed save that was sent again with other input. */
export type SavedBefore<Data> = { reason: "savedBefore"; first: Data };

const SAVED_BEFORE =
  "Your earlier try was already saved, without the changes made since. Edit that entry, or submit again to add this one as well.";

async function asCaller<Data>(
  kind: Operation["kind"],
  work: (actor: Actor) => Promise<Data>,
): Promise<Outcome<Data>> {
  try {
    const actor = await callingActor();
    const data = await work(actor);
    if (actor.role !== "guest") deliverAfter(kind === "query" ? "read" : "write");
    return { ok: true, data };
  } catch (error) {
    return { ok: false, problem: describeFailure(error) };
  }
}

/** Runs an operation as whoever holds the session cookie. Failures come back as data, for the screen to show. */
export function perform<Schema extends z.ZodType, Data>(
  operation: Operation<Schema, Data>,
  input: z.input<Schema>,
): Promise<Outcome<Data>> {
  return asCaller(operation.kind, (actor) => operation(actor, input));
}

/** `perform` with a form's key. A repeat that was edited is a problem, or the edit would be lost unnoticed. */
export async function performOnce<Schema extends z.ZodType, Data>(
  operation: Operation<Schema, Data>,
  input: z.input<Schema>,
  key: string,
): Promise<Outcome<Data>> {
  const outcome = await asCaller(operation.kind, (actor) => operation.once(actor, input, key));
  if (!outcome.ok) return outcome;
  const { data, repeated, differs } = outcome.data;
  if (!differs) return { ok: true, data, repeated };
  const detail: SavedBefore<Data> = { reason: "savedBefore", first: data };
  return { ok: false, problem: { kind: "conflict", message: SAVED_BEFORE, detail } };
}

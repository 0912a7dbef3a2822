import type { z } from "zod";
import type { Operation } from "@/lib/platform/access/operation";
import { describeFailure } from "@/lib/platform/access/problem";
import type { Problem } from "@/lib/platform/access/refusal";
import { deliverAfter } from "./deliver-after";
import { callingActor } from "./session";

export type Outcome<Data> = { ok: true; data: Data } | { ok: false; problem: Problem };

/** Runs an operation as whoever holds the session cookie. Failures come back as data, for the screen to show. */
export async function perform<Schema extends z.ZodType, Data>(
  operation: Operation<Schema, Data>,
  input: z.input<Schema>,
): Promise<Outcome<Data>> {
  try {
    const actor = await callingActor();
    const data = await operation(actor, input);
    if (actor.role !== "guest") deliverAfter(operation.kind === "query" ? "read" : "write");
    return { ok: true, data };
  } catch (error) {
    return { ok: false, problem: describeFailure(error) };
  }
}

import { sql } from "drizzle-orm";
import type { z } from "zod";
import { connection } from "@/db/client";
import { type Db, inLane } from "@/db/connection";
import { violatedConstraint } from "@/db/errors";
import type { Lane } from "@/db/lanes";
import { stoppedBy } from "@/db/pool";
import { logState } from "@/lib/platform/log/log";
import { today } from "@/lib/platform/settings/today";
import { counted } from "./activity";
import type { Actor, Role } from "./actor";
import { type FieldErrors, Refusal } from "./refusal";

type ActorIn<R extends Role> = Actor & { role: R };

type Definition<R extends Role, Schema extends z.ZodType, Output> = {
  roles: readonly [R, ...R[]];
  input: Schema;
  /** Lets in someone who still has to replace a generated password. */
  beforePasswordChange?: true;
  /** `long` lifts the time limits, for work that grows with a file or with the whole database. */
  lane?: Lane;
  /** The refusal for each database constraint that input can violate. */
  constraints?: Record<string, () => Refusal>;
  run: (context: { db: Db; actor: ActorIn<R>; input: z.output<Schema> }) => Promise<Output>;
};

export type Operation<Schema extends z.ZodType = z.ZodType, Output = unknown> = {
  (actor: Actor, input: z.input<Schema>): Promise<Output>;
  kind: "query" | "command" | "procedure";
  roles: readonly Role[];
  input: Schema;
};

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const fields: FieldErrors = {};
  for (const { path, message } of parsed.error.issues) {
    const field = path.findLast((step) => typeof step === "string");
    if (field) fields[field] ??= message;
  }
  const message = parsed.error.issues[0]?.message ?? "Invalid input";
  throw new Refusal("invalid", message, Object.keys(fields).length > 0 ? { fields } : {});
}

/** Names who is acting, through what and on which day, for the triggers until the transaction ends. */
export async function actAs(db: Db, actor: Actor, source: object = {}): Promise<void> {
  const author = JSON.stringify({
    role: actor.role,
    id: actor.id,
    name: actor.name,
    today: today(),
    ...source,
  });
  await db.execute(sql`select set_config('callbook.actor', ${author}, true)`);
}

export function transactAs<Output>(db: Db, actor: Actor, work: (tx: Db) => Promise<Output>): Promise<Output> {
  return db.transaction(async (tx) => {
    await actAs(tx, actor);
    return work(tx);
  });
}

export function authorise(actor: Actor, roles: readonly Role[], beforePasswordChange: boolean): void {
  if (!roles.includes(actor.role)) {
    throw actor.role === "guest"
      ? new Refusal("unauthenticated", "You are not logged in")
      : new Refusal("forbidden", "You are not allowed to do this");
  }
  const mustChangePassword = "mustChangePassword" in actor && actor.mustChangePassword;
  if (mustChangePassword && !beforePasswordChange && !roles.includes("guest")) {
    throw new Refusal("forbidden", "Choose a new password first: the generated one can be guessed");
  }
}

function operationOfKind(kind: Operation["kind"]) {
  return <R extends Role, Schema extends z.ZodType, Output>(
    definition: Definition<R, Schema, Output>,
  ): Operation<Schema, Output> => {
    async function call(actor: Actor, rawInput: unknown): Promise<Output> {
      authorise(actor, definition.roles, definition.beforePasswordChange ?? false);
      const input = parseInput(definition.input, rawInput);
      const run = (db: Db): Promise<Output> => definition.run({ db, actor: actor as ActorIn<R>, input });
      const db = inLane(await connection(), definition.lane ?? (kind === "query" ? "read" : "write"));
      // A write goes on without its sender, who may well believe it saved.
      const left = kind === "query" ? logState.requests.getStore()?.clientLeft : undefined;
      try {
        return await counted(() =>
          kind === "command" ? transactAs(db, actor, run) : stoppedBy(left, () => run(db)),
        );
      } catch (error) {
        if (left?.aborted) throw new Refusal("unavailable", "The request was cancelled");
        throw definition.constraints?.[violatedConstraint(error) ?? ""]?.() ?? error;
      }
    }
    return Object.assign(call, { kind, roles: definition.roles, input: definition.input });
  };
}

/** A read. */
export const query = operationOfKind("query");

/** A write in one transaction. It must not call another operation: the embedded database would hang. */
export const command = operationOfKind("command");

/** A write that opens its own transactions, because it also waits on something slow or must outlast a refusal. */
export const procedure = operationOfKind("procedure");

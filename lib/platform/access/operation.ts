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
import { type Duty, hasDuty } from "./duties";
import { keyInput, type Recorded, recordOnce } from "./once";
import { type FieldErrors, Refusal } from "./refusal";

type ActorIn<R extends Role> = Actor & { role: R };

type Admitted<R extends Role, D extends Duty> = ActorIn<R | (D extends Duty ? "teamLeader" : never)>;

export type Access = { roles: readonly Role[]; duty?: Duty; beforePasswordChange?: true };

type Definition<R extends Role, Schema extends z.ZodType, Output, D extends Duty> = {
  roles: readonly [R, ...R[]];
  /** Also lets in a team leader who has this duty. */
  duty?: D;
  input: Schema;
  /** Lets in someone who still has to replace a generated password. */
  beforePasswordChange?: true;
  /** `long` lifts the time limits, for work that grows with a file or with the whole database. */
  lane?: Lane;
  /** The lasting name under which `once` keeps this write's keys. The result must be plain JSON, with no secret. */
  keyedAs?: string;
  /** The refusal for each database constraint that input can violate. */
  constraints?: Record<string, () => Refusal>;
  run: (context: { db: Db; actor: Admitted<R, D>; input: z.output<Schema> }) => Promise<Output>;
};

export type Operation<Schema extends z.ZodType = z.ZodType, Output = unknown> = {
  (actor: Actor, input: z.input<Schema>): Promise<Output>;
  /** Twice is once: the same actor sending the same key again changes nothing. All in one transaction. */
  once: (actor: Actor, input: z.input<Schema>, key: string) => Promise<Recorded<Output>>;
  kind: "query" | "command" | "procedure";
  roles: readonly Role[];
  duty?: Duty;
  input: Schema;
};

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const fields: FieldErrors = {};
  const paths: FieldErrors = {};
  const { issues } = parsed.error;
  for (const { path, message } of issues) {
    const field = path.findLast((step) => typeof step === "string");
    if (field) fields[field] ??= message;
    paths[path.join(".")] ??= message;
  }
  const inList = issues.some(({ path }) => path.some((step) => typeof step === "number"));
  throw new Refusal("invalid", issues[0]?.message ?? "Invalid input", {
    ...(Object.keys(fields).length > 0 && { fields }),
    ...(inList && { paths }),
  });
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

export function authorise(actor: Actor, { roles, duty, beforePasswordChange }: Access): void {
  const isOnDuty = actor.role === "teamLeader" && duty !== undefined && hasDuty(actor, duty);
  if (!roles.includes(actor.role) && !isOnDuty) {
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
  return <R extends Role, Schema extends z.ZodType, Output, D extends Duty = never>(
    definition: Definition<R, Schema, Output, D>,
  ): Operation<Schema, Output> => {
    function admit(actor: Actor, rawInput: unknown): { actor: Admitted<R, D>; input: z.output<Schema> } {
      authorise(actor, definition);
      return { actor: actor as Admitted<R, D>, input: parseInput(definition.input, rawInput) };
    }

    async function execute<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
      const db = inLane(await connection(), definition.lane ?? (kind === "query" ? "read" : "write"));
      // A write goes on without its sender, who may well believe it saved.
      const left = kind === "query" ? logState.requests.getStore()?.clientLeft : undefined;
      try {
        const run = (): Promise<Result> => stoppedBy(left, () => work(db));
        return await (definition.lane === "long" ? run() : counted(run));
      } catch (error) {
        if (left?.aborted) throw new Refusal("unavailable", "The request was cancelled");
        throw definition.constraints?.[violatedConstraint(error) ?? ""]?.() ?? error;
      }
    }

    async function call(actor: Actor, rawInput: unknown): Promise<Output> {
      const admitted = admit(actor, rawInput);
      const run = (db: Db): Promise<Output> => definition.run({ db, ...admitted });
      return execute((db) => (kind === "command" ? transactAs(db, actor, run) : run(db)));
    }

    async function once(actor: Actor, rawInput: unknown, key: string): Promise<Recorded<Output>> {
      if (!definition.keyedAs) throw new Error("An operation that takes a key must declare keyedAs");
      const admitted = admit(actor, rawInput);
      const save = { ...admitted, ...parseInput(keyInput, { key }), operation: definition.keyedAs };
      return execute((db) =>
        transactAs(db, actor, (tx) => recordOnce(tx, save, () => definition.run({ db: tx, ...admitted }))),
      );
    }

    const { roles, duty, input } = definition;
    return Object.assign(call, { once, kind, roles, duty, input });
  };
}

/** A read. */
export const query = operationOfKind("query");

/** A write in one transaction. It must not call another operation: the embedded database would hang. */
export const command = operationOfKind("command");

/** A write that opens its own transactions, because it also waits on something slow or must outlast a refusal. */
export const procedure = operationOfKind("procedure");

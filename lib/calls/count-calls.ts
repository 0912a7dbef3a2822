import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import type { Actor } from "@/lib/access/actor";
import { type CallFilter, callCondition } from "./filter";

export async function countCalls(db: Db, actor: Actor, filter: CallFilter): Promise<number> {
  return db.$count(calls, callCondition(actor, filter));
}

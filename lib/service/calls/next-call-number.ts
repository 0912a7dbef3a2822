import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { STAFF } from "@/lib/platform/access/actor";
import { command } from "@/lib/platform/access/operation";

export async function reserveCallNumber(db: Db): Promise<string> {
  const [next] = await queryRows<{ serial: string }>(
    db,
    sql`select nextval('own_call_numbers')::text as serial`,
  );
  const callNumber = `CB-${next?.serial.padStart(5, "0")}`;
  // An import or a hand-typed call may already hold it.
  const isTaken = (await db.$count(calls, sql`lower(${calls.callNumber}) = lower(${callNumber})`)) > 0;
  return isTaken ? reserveCallNumber(db) : callNumber;
}

/** Reserves the centre's own next number, so that two open forms never get the same one. */
export const nextCallNumber = command({
  roles: STAFF,
  input: z.object({}),
  run: ({ db }): Promise<string> => reserveCallNumber(db),
});

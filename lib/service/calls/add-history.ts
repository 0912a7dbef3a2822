import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import type { Money } from "@/lib/values/money";
import type { PaymentMethod } from "@/lib/values/payment-method";
import type { Author } from "./change/source";

/** What a history row holds under the key `payment`. */
export type PaymentDeed = {
  deed: "payment" | "refund" | "reversal" | "confirmed" | "refused" | "toConfirm";
  amount: Money;
  method: PaymentMethod;
  engineer: string | null;
};

/** What a history row holds under the key `lateWork`. `unused` keeps the words of a report that was not taken. */
export type LateWorkDeed = {
  deed: "arrived" | "finish" | "report" | "leave";
  engineer: string;
  unused?: string;
};

/** What a history row holds under the key `contract`. `sold` is its number, unless the sale was refused. */
export type ContractDeed = { sold: string | null; words: string };

/** For what happens to a call without changing a field of it, which the triggers cannot see. */
export async function addHistory(
  db: Db,
  author: Author,
  entries: { callId: number; changes: object }[],
): Promise<void> {
  const { actor, source = null } = author;
  const importId = "importId" in author ? author.importId : null;
  await db.execute(sql`
    insert into call_history (call_id, action, actor_role, actor_id, actor_name, source, import_id, changes)
    select "callId", 'updated', ${actor.role}::text, ${actor.id}::integer, ${actor.name}::text, ${source}::text,
      ${importId}::integer, changes
    from json_to_recordset(${JSON.stringify(entries)}::text::json) as entry ("callId" integer, changes jsonb)`);
}

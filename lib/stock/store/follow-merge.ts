import { eq, sql } from "drizzle-orm";
import { stockBalances } from "@/db/schema/stock";
import type { MergeListener } from "@/lib/service/merges/announce-merge";
import { lockStock } from "@/lib/stock/catalogue/lock-stock";
import { addToBalances } from "@/lib/stock/ledger/post";
import { releaseUncovered } from "@/lib/stock/lines/release";
import { selectLines } from "@/lib/stock/lines/select-lines";

/** Two engineers who turn out to be one have one bag. */
export const joinBags: MergeListener = async (db, actor, { kind, intoId: engineerId }) => {
  if (kind !== "engineer") return;
  await lockStock(db);
  await db.delete(stockBalances).where(eq(stockBalances.engineerId, engineerId));
  await addToBalances(db, sql`m.engineer_id = ${engineerId}`, sql`place <> 0`);
  const issued = await selectLines(db, sql`l.engineer_id = ${engineerId} and state = 'issued'`);
  for (const partId of new Set(issued.flatMap(({ part }) => part?.id ?? [])))
    await releaseUncovered(db, actor, { partId, engineerId, why: "he had fitted it under another name" });
};

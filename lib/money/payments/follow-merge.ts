import { sql } from "drizzle-orm";
import { queryRows } from "@/db/connection";
import type { MergeListener } from "@/lib/service/merges/announce-merge";
import { ACCOUNT_ID } from "./owner-sql";
import { updateAccounts } from "./update-accounts";

/** Two engineers who turn out to be one have one balance on a call or contract where both had one. */
export const joinBalances: MergeListener = async (db, actor, { kind, intoId }) => {
  if (kind !== "engineer") return;
  const twice = await queryRows<{ id: number }>(
    db,
    sql`select ${ACCOUNT_ID} as id from balances where engineer_id = ${intoId} group by 1 having count(*) > 1`,
  );
  await updateAccounts(
    db,
    { actor, source: "merge" },
    twice.map(({ id }) => id),
  );
};

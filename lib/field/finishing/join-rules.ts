import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import type { MergeListener } from "@/lib/service/merges/announce-merge";

/** Keeps one rule to a brand and service type. A unique index would refuse a merge halfway through. */
export async function lockRules(db: Db): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext('callbook.finishing'))`);
}

/**
 * Two rules that a merge leaves for one pair become one that requires all that either did. It has a new id, so
 * that a screen which still shows one of the two cannot remove both.
 */
export const joinFinishingRules: MergeListener = async (db, _actor, { kind }) => {
  if (kind !== "brand" && kind !== "serviceType") return;
  await lockRules(db);
  await db.execute(sql`
    with twins as (
      delete from finishing_rules where id in (
        select unnest(array_agg(id)) from finishing_rules group by brand_id, service_type_id having count(*) > 1)
      returning *)
    insert into finishing_rules (brand_id, service_type_id, serial, photo, code, signature)
    select brand_id, service_type_id, bool_or(serial), bool_or(photo), bool_or(code), bool_or(signature)
    from twins group by brand_id, service_type_id`);
};

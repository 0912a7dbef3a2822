import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { placePartPending } from "@/lib/directory/masters/part-pending";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import type { Answers } from "../answers";
import type { CreatableMaster, ImportReport } from "../report";
import { brandPaysFrom, outcomesFrom } from "./new-masters";

/** Engineers and customers are not offered a portal's words until an admin switches them on. */
const COLUMNS: Partial<Record<CreatableMaster, { into: string; values: string }>> = {
  jobStatus: { into: "outcome, closes_call, for_engineers", values: "outcome, outcome <> 'open', false" },
  warranty: { into: "brand_pays", values: "pays" },
  serviceType: { into: "bookable", values: "false" },
};

/** Returns the new ids by kind. */
export async function createMasters(
  db: Db,
  missing: ImportReport["createdMasters"],
  answers: Answers,
): Promise<Record<string, number[]>> {
  const ids: Record<string, number[]> = {};
  const [outcomeOf, brandPays] = [outcomesFrom(answers.closes), brandPaysFrom(answers.brandPays)];
  for (const [kind, names] of Object.entries(missing) as [CreatableMaster, string[]][]) {
    if (names.length === 0) continue;
    const masters = names.map((name) => ({ name, outcome: outcomeOf(name), pays: brandPays(name) }));
    const withName = (part: "into" | "values"): string => ["name", COLUMNS[kind]?.[part] ?? []].flat().join();
    const created = await queryRows<{ id: number }>(
      db,
      sql`insert into ${MASTER_TABLES[kind].table} (${sql.raw(withName("into"))}) select ${sql.raw(withName("values"))}
        from json_to_recordset(${JSON.stringify(masters)}::text::json) as master (name text, outcome text, pays boolean)
        on conflict do nothing returning id`,
    );
    ids[kind] = created.map(({ id }) => id);
  }
  if (ids.jobStatus) await placePartPending(db);
  return ids;
}

import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { MASTER_KINDS, type MasterKind } from "@/lib/directory/masters/master";
import type { StatusMeaning, StatusOutcome } from "@/lib/directory/masters/outcome";
import { findByName, nameKey } from "@/lib/directory/masters/spelling";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import type { ValueAnswer } from "../answers";

/** `target` is what a file's word is matched to: the name, or an engineer's mobile since names can be shared. */
export type OurValue = {
  name: string;
  label: string;
  target: string;
  formerTargets: string[];
  active: boolean;
  outcome?: StatusOutcome;
  meaning?: StatusMeaning | null;
};

export type OurValues = Record<MasterKind, OurValue[]>;

const BY_NAME = `name as label, name as target, to_json(former_names) as "formerTargets"`;
const COLUMNS: Partial<Record<MasterKind, string>> = {
  engineer: `engineer_label(id) as label, phone as target, to_json(former_phones) as "formerTargets"`,
  jobStatus: `${BY_NAME}, outcome, meaning`,
};

/** The oldest of each kind first. */
export async function readOurValues(db: Db): Promise<OurValues> {
  const ours: Partial<OurValues> = {};
  for (const kind of MASTER_KINDS) {
    ours[kind] = await queryRows<OurValue>(
      db,
      sql`select name, active, ${sql.raw(COLUMNS[kind] ?? BY_NAME)} from ${MASTER_TABLES[kind].table} order by id`,
    );
  }
  return ours as OurValues;
}

/** Follows renames and merges. A name that nobody has is to be created, but an engineer who has gone is nobody. */
export function resolveTarget(
  ours: OurValues,
  { kind, target }: ValueAnswer,
): { target: string; isNew: boolean } {
  const found =
    kind === "engineer"
      ? ours[kind].find((value) => value.target === target)
      : findByName(ours[kind], target);
  const heir =
    found ?? ours[kind].find(({ formerTargets }) => formerTargets.map(nameKey).includes(nameKey(target)));
  if (heir) return { target: heir.target, isNew: false };
  return kind === "engineer" ? { target: "", isNew: false } : { target, isNew: true };
}

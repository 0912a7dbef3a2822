import { and, eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { balances } from "@/db/schema/payments";
import { MASTER_KINDS, type MasterKind } from "@/lib/directory/masters/master";
import { findMaster } from "@/lib/directory/masters/records";
import { countCallUse, describeOtherReferences } from "@/lib/directory/masters/references";
import { readStatuses } from "@/lib/directory/masters/statuses";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import { ADMIN } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import { countsAsCash } from "@/lib/service/calls/cash-filter";
import { CAUSES, consequences, type Row } from "@/lib/service/calls/change/consequences";
import { columnName } from "@/lib/service/calls/fields";
import type { Money } from "@/lib/values/money";
import type { MergeReport, RuleCounts } from "./merge-report";

export const mergeInput = z
  .object({ kind: z.enum(MASTER_KINDS), id: idInput, intoId: idInput })
  .refine(({ id, intoId }) => id !== intoId, "Choose another value to merge into");

type Merge = { kind: MasterKind; id: number; intoId: number };

const NONE: RuleCounts = { gdDatesFilled: 0, gdDatesEmptied: 0, tatsRecounted: 0, assigned: 0 };

/** Asks the very rules that the merge will apply. */
async function countRules(db: Db, { kind, id, intoId }: Merge): Promise<RuleCounts> {
  const merged = `${kind}Id` as const;
  if (!CAUSES.includes(merged)) return NONE;
  const was: Row = (field) => `calls.${columnName(field)}`;
  const asked: Row = (field) => (field === merged ? `${intoId}::integer` : was(field));
  const statuses = await readStatuses(db);
  const ruled = consequences({ was, asked, statuses, today: today(), guessesGdDate: true });
  const counting = (condition: string): SQL<number> =>
    sql`(count(*) filter (where ${sql.raw(condition)}))::int`;
  const [counts = NONE] = await db
    .select({
      gdDatesFilled: counting(`calls.gd_date is null and (${ruled.gdDate}) is not null`),
      gdDatesEmptied: counting(`calls.gd_date is not null and (${ruled.gdDate}) is null`),
      tatsRecounted: counting(`calls.tat is distinct from (${ruled.tat})`),
      assigned: counting(`${asked("jobStatusId")} <> (${ruled.jobStatusId})`),
    })
    .from(calls)
    .where(eq(MASTER_TABLES[kind].callColumn, id));
  return counts;
}

async function cashHeldBy(db: Db, engineerId: number): Promise<Money | null> {
  const [held] = await db
    .select({ amount: sql<Money | null>`nullif(sum(${balances.holds}), 0)::text` })
    .from(balances)
    .where(and(eq(balances.engineerId, engineerId), countsAsCash(balances.callId)));
  return held?.amount ?? null;
}

export async function reportMerge(db: Db, merge: Merge): Promise<MergeReport> {
  const { kind, id } = merge;
  return {
    ...(await countCallUse(db, kind, [id]))(id),
    ...(await countRules(db, merge)),
    others: await describeOtherReferences(db, kind, id),
    cashHeld: kind === "engineer" ? await cashHeldBy(db, id) : null,
  };
}

/** Says what a merge would do now, and changes nothing. */
export const previewMerge = query({
  roles: ADMIN,
  input: mergeInput,
  lane: "long",
  async run({ db, input }): Promise<MergeReport> {
    for (const id of [input.id, input.intoId]) await findMaster(db, input.kind, id);
    return reportMerge(db, input);
  },
});

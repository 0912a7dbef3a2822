import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import type { Actor } from "@/lib/platform/access/actor";
import { hasDuty } from "@/lib/platform/access/duties";
import type { Day } from "@/lib/values/day";
import { type ActualReading, readActual, rememberedHolds } from "./actual-receive";
import type { Answers } from "./answers";
import { classify } from "./classify";
import { findChanges } from "./known/find-changes";
import type { ValueMatch } from "./report";
import { findSource, readSources } from "./sources/remember";
import { writtenFields } from "./staged-columns";
import type { Import } from "./staging";
import { matchValues } from "./values/match-values";
import { outcomesFrom } from "./values/new-masters";

export type Judged = {
  started: Import;
  answers: Answers;
  /** A source that is yet to be created has no id. */
  source: { id?: number; name: string };
  matches: ValueMatch[];
  /** The file's statuses that close a call, if they have to be created. */
  closingNames: string[];
  newestCall: Day | null;
  actual: ActualReading;
};

/** Works out what an import would do, into the temporary tables `classified` and `changes`. */
export async function judge(
  db: Db,
  actor: Actor,
  started: Import,
  answers: Answers,
  toWrite: boolean,
): Promise<Judged> {
  // Compiling expressions over every field of a call takes longer than it saves.
  await db.execute(sql`set local jit to off`);
  // At the usual 4 MB, a large file's sorts go to disk, and the search index is merged in many small pieces.
  await db.execute(sql`set local work_mem to '32MB'`);
  const source = await findSource(db, started, answers.source);
  const { matches, replacements } = await matchValues(db, started, source.id, answers);
  await classify(db, started.id, replacements);
  const statuses = await queryRows<{ name: string; newest: Day }>(
    db,
    sql`select job_status as name, max(call_date)::text as newest from classified
      where job_status is not null group by 1 order by 2 desc`,
  );
  const outcomeOf = outcomesFrom(answers.closes);
  const closingNames = statuses.map(({ name }) => name).filter((name) => outcomeOf(name) !== "open");
  const known = (await readSources(db)).find(({ id }) => id === source.id);
  await findChanges(db, {
    answers,
    sourceId: source.id,
    closingNames,
    toWrite,
    keepsCash: hasDuty(actor, "cash"),
    bringsCodes: rememberedHolds(known, started.plan) === "code",
    fields: writtenFields(started.plan),
  });
  const actual = await readActual(db, actor, { plan: started.plan, source: known, answers });
  return { started, answers, source, matches, closingNames, newestCall: statuses[0]?.newest ?? null, actual };
}

import { eq, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { sourceValues } from "@/db/schema/imports";
import { MASTER_KINDS, type MasterKind } from "@/lib/directory/masters/master";
import { nameKey, tidyName } from "@/lib/directory/masters/spelling";
import type { Answers, ValueAnswer } from "../answers";
import { ENGINEER_OF_MOBILE, masterIdOf, nameColumn } from "../look-up";
import { styleOf } from "../reader/plan";
import type { ValueMatch } from "../report";
import type { Import } from "../staging";
import { guessValue } from "./guess";
import { readOurValues, resolveTarget } from "./our-values";

/** For each kind, the spellings to replace, exactly as they were staged. */
export type Replacements = Partial<Record<MasterKind, Record<string, string>>>;

type Word = { spellings: string[]; rows: number; known: boolean };

/** Of each kind, the commonest. The rest are created as they are written. */
const MOST_ASKED = 100;

function wordsIn(db: Db, importId: number, kind: MasterKind): Promise<Word[]> {
  const name = nameColumn(kind);
  const isEngineer = kind === "engineer";
  return queryRows<Word>(
    db,
    sql`with spellings as materialized (
        select ${name}, ${isEngineer ? sql`engineer_mobile` : sql`null`} as engineer_mobile, count(*) as rows,
          min(line) as line
        from import_rows where import_id = ${importId} and ${name} is not null group by 1, 2
      )
      select json_agg(${name} order by line) as spellings, sum(rows)::int as rows,
        bool_and(${masterIdOf(kind)} is not null) as known
      from spellings where ${isEngineer ? sql`${ENGINEER_OF_MOBILE} is null` : sql`true`}
      group by name_key(${name}) order by 2 desc, min(line)`,
  );
}

function finderIn(answers: ValueAnswer[]): (kind: MasterKind, written: string) => string | undefined {
  const targets = new Map(
    answers.map(({ kind, written, target }) => [`${kind} ${nameKey(written)}`, target]),
  );
  return (kind, written) => targets.get(`${kind} ${nameKey(written)}`);
}

/** Decides what each of the file's words stands for: as answered, else as remembered, else as guessed. */
export async function matchValues(
  db: Db,
  { id, plan }: Import,
  sourceId: number | undefined,
  { values, guess }: Answers,
): Promise<{ matches: ValueMatch[]; replacements: Replacements }> {
  const stored = sourceId
    ? await db.select().from(sourceValues).where(eq(sourceValues.sourceId, sourceId))
    : [];
  const matches: ValueMatch[] = [];
  const replacements: Replacements = {};
  // With nobody looking, only a source that a person has already taught is guessed for.
  if (guess !== "offer" && stored.length + values.length === 0) return { matches, replacements };

  const ours = await readOurValues(db);
  const [answerTo, memoryOf] = [finderIn(values), finderIn(stored)];
  for (const kind of MASTER_KINDS) {
    const guesses =
      !styleOf(plan).isExport && (guess === "offer" || (guess === "unattended" && kind !== "engineer"));
    const replaced: [string, string][] = [];
    let asked = 0;
    for (const { spellings, rows, known } of await wordsIn(db, id, kind)) {
      const written = tidyName(spellings[0] ?? "");
      const [answer, memory] = [answerTo(kind, written), memoryOf(kind, written)];
      const given = answer ?? memory;
      if (given === undefined && (known || ++asked > MOST_ASKED)) continue;
      const guessed =
        given === undefined && guesses && guessValue(kind, written, ours, !plan.fillIns.brandId);
      const { target, isNew } = resolveTarget(ours, { kind, written, target: given || guessed || written });
      const basis = memory !== undefined ? "memory" : guessed ? "guess" : null;
      matches.push({ kind, written, rows, target, isNew, basis });
      if (target && target !== written)
        replaced.push(...spellings.map((as): [string, string] => [as, target]));
    }
    if (replaced.length > 0) replacements[kind] = Object.fromEntries(replaced);
  }
  return { matches, replacements };
}

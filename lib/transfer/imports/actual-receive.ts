import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import type { Actor } from "@/lib/platform/access/actor";
import { hasDuty } from "@/lib/platform/access/duties";
import { CALL_FIELDS } from "@/lib/service/calls/fields";
import type { Answers } from "./answers";
import type { ActualHolds } from "./choices";
import { type Plan, styleOf } from "./reader/plan";
import type { Source } from "./sources/source";

// Whether the numbers in a file's Actual Receive column are money that the office received, or closure codes.

export type ActualReading = {
  /** For rows that do not say their own kind. */
  holds: ActualHolds;
  /** Without the cash duty, every row's is a code. */
  mayBeCash: boolean;
  /** The column's heading, where it has numbers for which `holds` decides. */
  askAbout: string | null;
};

/** How many of the column's numbers equal what was collected, could be a code, and could be nothing else. */
type Numbers = Record<"all" | "equal" | "codeLike" | "beyond", number>;

async function countNumbers(db: Db): Promise<Numbers> {
  const [counted = { all: 0, equal: 0, codeLike: 0, beyond: 0 }] = await queryRows<Numbers>(
    db,
    sql`select count(*)::int as "all", count(*) filter (where number = collected)::int as equal,
        count(*) filter (where is_bare and number is distinct from collected)::int as "codeLike",
        count(*) filter (where is_bare and number > coalesce(collected, 0))::int as beyond
      from classified, lateral (
        select text_as_amount(actual_receive) as number, actual_receive ~ '^[0-9]{4,}$' as is_bare offset 0
      ) cell
      where actual_receive is not null and actual_kind is null and number > 0`,
  );
  return counted;
}

/** The API's name for the field heads both sorts of column, so there only the values tell. */
function guess(heading: string, { all, equal, codeLike, beyond }: Numbers): ActualHolds {
  if (equal * 2 > all) return beyond > 0 ? "either" : "amount";
  if (heading !== CALL_FIELDS.actualReceive.apiName && /code|otp|\bpin\b/i.test(heading)) return "code";
  const saysMoney = /receiv|amount|paid|cash/i.test(heading);
  if (beyond === all || (codeLike === all && !saysMoney)) return "code";
  return beyond > 0 ? "either" : "amount";
}

const headingIn = ({ columns }: Pick<Plan, "columns">): string | undefined =>
  columns.find(({ field }) => field === "actualReceive")?.heading;

/** What was said of one column says nothing of another that has taken its place. */
export function rememberedHolds(
  source: Source | undefined,
  plan: Pick<Plan, "columns">,
): ActualHolds | undefined {
  const [before, now] = [source && headingIn(source), headingIn(plan)];
  return before && now && before.toLowerCase() !== now.toLowerCase()
    ? undefined
    : source?.choices.actualHolds;
}

/** With nobody to see a guess, each number is judged by itself, as in Callbook's older exports. */
export async function readActual(
  db: Db,
  actor: Actor,
  { plan, source, answers }: { plan: Plan; source: Source | undefined; answers: Answers },
): Promise<ActualReading> {
  const mayBeCash = hasDuty(actor, "cash");
  const heading = headingIn(plan);
  if (heading === undefined) return { holds: "either", mayBeCash, askAbout: null };
  const numbers = await countNumbers(db);
  const askAbout = numbers.all > 0 ? heading : null;
  if (!mayBeCash) return { holds: "code", mayBeCash, askAbout };
  if (styleOf(plan).isExport) return { holds: answers.actualHolds ?? "either", mayBeCash, askAbout: null };
  const guessed = answers.guess === "offer" && askAbout !== null ? guess(heading, numbers) : "either";
  return { holds: answers.actualHolds ?? rememberedHolds(source, plan) ?? guessed, mayBeCash, askAbout };
}

/** The kind to store for a row of `classified`. Null leaves it to `amountIn`. */
export function kindOfRow({ holds, mayBeCash }: ActualReading): SQL {
  const said = mayBeCash
    ? sql`coalesce(classified.actual_kind, ${holds === "either" ? null : holds}::text)`
    : sql`'code'::text`;
  return sql`case when classified.actual_receive is null or ${said} is null then null
    when text_as_amount(classified.actual_receive) >= 0 then ${said} else 'code' end`;
}

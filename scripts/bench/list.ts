import { deepStrictEqual } from "node:assert";
import type postgres from "postgres";
import type { App } from "./app";
import type { Centre } from "./centre";
import { type ListCase, listCases, sampleCalls } from "./list-cases";
import {
  faster,
  geometricMean,
  median,
  ms,
  type Pair,
  printTable,
  spread,
  timed,
  timedAlone,
  times,
} from "./measure";

const ROUNDS = 21;
/** Plain SQL takes seconds a request. */
const PLAIN_ROUNDS = 3;

type Answer = { ids: string[]; total: number; noEngineer: number; mismatched?: number };

type ListReply = {
  data: { calldetailsId: string }[];
  totalRecords: number;
  noEngineerCount: number;
  amountMissMatchedCount?: number;
};

export async function askProduct(app: App, { role, query, page = 1 }: ListCase): Promise<Answer> {
  const parameters = new URLSearchParams({ ...query, page: String(page) });
  const reply = await app.json<ListReply>("GET", `calldetails/get?${parameters}`, undefined, role);
  return {
    ids: reply.data.map(({ calldetailsId }) => calldetailsId),
    total: reply.totalRecords,
    noEngineer: reply.noEngineerCount,
    mismatched: reply.amountMissMatchedCount,
  };
}

const ORDERS = {
  admin: "closed, coalesce(gd_date, call_date) desc, id desc",
  teamLeader:
    "closed, case when not closed then visit_date end, case when closed then visit_date end desc nulls last, id desc",
};

async function askPlainSql(
  sql: postgres.Sql,
  { role = "admin", where = "true", page = 1 }: ListCase,
): Promise<Answer> {
  const from = "from plain_calls where deleted_at is null";
  const rows = await sql.unsafe(
    `select * ${from} and (${where}) order by ${ORDERS[role]} limit 50 offset ${(page - 1) * 50}`,
  );
  // One scan gives all three counts, which is the quickest way without indexes.
  const [counts] = await sql.unsafe(`
    select count(*) filter (where ${where})::int as total, count(*) filter (where engineer_id is null)::int as unassigned,
      count(*) filter (where mismatched)::int as mismatched ${from}`);
  return {
    ids: rows.map(({ id }) => String(id)),
    total: counts?.total,
    noEngineer: counts?.unassigned,
    mismatched: role === "admin" ? counts?.mismatched : undefined,
  };
}

async function copyWithoutIndexes(sql: postgres.Sql): Promise<void> {
  await sql`drop table if exists plain_calls`;
  await sql`create unlogged table plain_calls as table calls`;
  await sql`alter table plain_calls add primary key (id)`;
  await sql`vacuum analyze plain_calls`;
}

async function askRelease(app: App, request: ListCase): Promise<Answer> {
  return askProduct(app, { ...request, query: request.inRelease ?? request.query });
}

/** The release's search is narrower, and it judged a mismatch by the call's two fields alone. */
function checkAgainstRelease(request: ListCase, { mismatched: _, ...theirs }: Answer, ours: Answer): void {
  if (request.inRelease || request.query?.amountmissmatched) return;
  const { ids, total, noEngineer } = ours;
  deepStrictEqual({ ids, total, noEngineer }, theirs, `The release differs for ${JSON.stringify(request)}`);
}

/** Returns how long plain SQL took. */
async function checkAgainstPlainSql(app: App, sql: postgres.Sql, request: ListCase): Promise<number> {
  const [time, expected] = await timed(() => askPlainSql(sql, request));
  deepStrictEqual(
    await askProduct(app, request),
    expected,
    `Plain SQL differs for ${JSON.stringify(request)}`,
  );
  return time;
}

type Timings = Record<"release" | "current" | "plain", number[]>;

/** With `sql`, plain SQL on this version's database is a second baseline. */
export async function benchList(
  title: string,
  [release, current]: Pair<Centre>,
  sql?: postgres.Sql,
): Promise<void> {
  const samples = await sampleCalls(current, ROUNDS * 2);
  const rounds = samples.map((call, round) => Object.entries(listCases(call, round, current.rows)));
  const results: Record<string, Timings> = {};
  // The warm-up comes first, with other values and pages than the measured rounds.
  for (const [turn, requests] of rounds.toReversed().entries()) {
    for (const [name, request] of requests) {
      const theirs = request.inRelease !== null && (await timedAlone(() => askRelease(release.app, request)));
      const [time, answer] = await timedAlone(() => askProduct(current.app, request));
      if (theirs) checkAgainstRelease(request, theirs[1], answer);
      if (turn < ROUNDS) continue;
      results[name] ??= { release: [], current: [], plain: [] };
      results[name].current.push(time);
      if (theirs) results[name].release.push(theirs[0]);
    }
  }
  if (sql) {
    await copyWithoutIndexes(sql);
    for (const [name, request] of rounds.slice(0, PLAIN_ROUNDS).flat()) {
      results[name]?.plain.push(await checkAgainstPlainSql(current.app, sql, request));
    }
    await sql`drop table plain_calls`;
  }
  printList(title, results, Boolean(sql));
}

function printList(title: string, results: Record<string, Timings>, withPlain: boolean): void {
  const meanAgainst = (baseline: keyof Timings): string =>
    times(
      geometricMean(
        Object.values(results)
          .filter((timings) => timings[baseline].length > 0)
          .map((timings) => median(timings[baseline]) / median(timings.current)),
      ),
    );
  const lines = Object.entries(results).map(([name, { release, current, plain }]) => [
    ...(release.length > 0 ? faster(name, [release, current]) : [name, "", spread(current), ""]),
    ms(median(plain)),
  ]);
  const all = [...lines, ["Geometric mean", "", "", meanAgainst("release"), meanAgainst("plain")]];
  const shown = (cells: string[]): string[] => (withPlain ? cells : cells.slice(0, -1));
  printTable(title, shown(["Request", "Release", "Callbook", "Faster", "Plain SQL"]), all.map(shown));
}

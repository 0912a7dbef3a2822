import { deepStrictEqual } from "node:assert";
import type postgres from "postgres";
import type { App } from "./app";
import type { PostgresCentre } from "./centre";
import { type ListCase, listCases, sampleCalls } from "./list-cases";
import { median, printTable, spread, timed, times, verdict } from "./measure";

const ROUNDS = 7;

type Answer = { ids: string[]; total: number; noEngineer: number; mismatched: number | undefined };

export type ListReply = {
  data: { calldetailsId: string; contactNumber: string; brandName: string }[];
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

export async function benchList({ app, sql, rows }: PostgresCentre): Promise<void> {
  await copyWithoutIndexes(sql);
  const samples = await sampleCalls(sql, rows, ROUNDS * 2);
  // The warm-up uses other values and pages than the measured rounds.
  for (const [round, call] of samples.slice(ROUNDS).entries()) {
    for (const request of Object.values(listCases(call, ROUNDS + round, rows)))
      await askProduct(app, request);
  }

  const results: Record<string, { product: number[]; plain: number[] }> = {};
  for (const [round, call] of samples.slice(0, ROUNDS).entries()) {
    for (const [name, request] of Object.entries(listCases(call, round, rows))) {
      const [product, answer] = await timed(() => askProduct(app, request));
      const [plain, expected] = await timed(() => askPlainSql(sql, request));
      deepStrictEqual(answer, expected, `${name} differs from plain SQL for ${JSON.stringify(request)}`);
      results[name] ??= { product: [], plain: [] };
      results[name].product.push(product);
      results[name].plain.push(plain);
    }
  }
  await sql`drop table plain_calls`;

  const lines = Object.entries(results).map(([name, { product, plain }]) => {
    const ratio = median(plain) / median(product);
    return { ratio, cells: [name, spread(plain), spread(product), times(ratio), verdict("8×", ratio >= 8)] };
  });
  const mean = Math.exp(lines.reduce((sum, { ratio }) => sum + Math.log(ratio), 0) / lines.length);
  printTable(
    "The list API",
    ["Request", "Plain SQL", "Callbook", "Faster", "Target"],
    [...lines.map(({ cells }) => cells), ["Geometric mean", "", "", times(mean), verdict("30×", mean >= 30)]],
  );
}

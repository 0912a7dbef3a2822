import { today } from "@/lib/platform/settings/today";
import { addDays } from "@/lib/values/day";
import { monthOf } from "@/lib/values/day-range";
import { formatCount } from "@/lib/values/text";
import type { Centre } from "./centre";
import { downloadBatch } from "./export";
import { askProduct, type ListReply } from "./list";
import { compareSizes, ms, printTable, timed } from "./measure";
import { addCall, newCalls, prepareImport } from "./new-calls";

type Pair = [small: Centre, large: Centre];

function printGrowth(title: string, pair: Pair, lines: string[][]): void {
  printTable(
    title,
    ["Work", ...pair.map(({ rows }) => `${formatCount(rows)} calls`), "Slower", "Target"],
    lines,
  );
}

export async function benchScreens(pair: Pair): Promise<void> {
  printGrowth("The list page and saving", pair, [
    await compareSizes("The rendered list page", pair, 1.5, ({ app }, round) =>
      app.page(`/admin/dashboard?page=${round + 1}`),
    ),
    await compareSizes("Adding a call", pair, 1.5, ({ app }) => addCall(app)),
    await compareSizes("Editing a call", pair, 1.5, ({ app, rows }, round) =>
      app.json("PUT", `calldetails/update/${rows - round * 7}`, {
        remarks: `Seen at ${Date.now()}`,
        jobStatus: "Part Pending",
      }),
    ),
  ]);
}

export async function benchReports(pair: Pair): Promise<void> {
  const monthIn = (round: number): { from: string; to: string } =>
    monthOf(addDays(today(), -31 * (1 + (round % 6))));
  const reports: Record<string, (round: number) => string> = {
    Overview: () => "/admin/overview",
    "Evening cash": () => "/admin/settlements",
    "Commission statement": (round) =>
      `/admin/commissions?engineerId=1&${new URLSearchParams(monthIn(round))}`,
    "Commissions of all engineers": (round) => `/admin/commissions?${new URLSearchParams(monthIn(round))}`,
    "Brand statement": (round) => `/admin/brand-statement?brandId=1&month=${monthIn(round).from.slice(0, 7)}`,
  };
  const lines: string[][] = [];
  for (const [name, address] of Object.entries(reports)) {
    lines.push(await compareSizes(name, pair, 2, ({ app }, round) => app.page(address(round))));
  }
  printGrowth("Reports", pair, lines);
}

export async function benchEmbedded(pair: Pair, empty: Centre): Promise<void> {
  const [small, large] = pair;
  const { data } = await small.app.json<ListReply>("GET", "calldetails/get?limit=100&page=50");
  printGrowth("The embedded database", pair, [
    await compareSizes("First pages, admin", pair, 2, ({ app }, round) =>
      askProduct(app, { page: round + 1 }),
    ),
    await compareSizes("First pages, team leader", pair, 2, ({ app }, round) =>
      askProduct(app, { role: "teamLeader", page: round + 1 }),
    ),
    await compareSizes("A brand", pair, 2, ({ app }, round) =>
      askProduct(app, { query: { brand: data[round]?.brandName ?? "" } }),
    ),
    await compareSizes("Search for a mobile", pair, 2, ({ app }, round) =>
      askProduct(app, { query: { number: data[round]?.contactNumber ?? "" } }),
    ),
  ]);

  const { total } = await downloadBatch(large.app, 0);
  const [importing] = await timed(prepareImport(empty.app, newCalls(large.rows)));
  printTable(
    "Long work on the embedded database",
    ["Work", "Callbook"],
    [
      ["Export of one batch", ms(total)],
      [`Import of ${formatCount(large.rows)} rows`, ms(importing)],
    ],
  );
}

import type { Centre } from "./centre";
import { faster, inTurn, type Pair, printTable, times } from "./measure";
import { addCall } from "./new-calls";

const LIST = "/admin/dashboard";

const WORK: Record<string, (centre: Centre, round: number) => Promise<unknown>> = {
  "`health`, which any request pays": ({ app }) => app.json("GET", "health"),
  "The rendered list page": ({ app }, round) => app.page(`${LIST}?page=${round + 1}`),
  "Adding a call": ({ app }) => addCall(app),
  "Editing a call": ({ app, rows }, round) =>
    app.json("PUT", `calldetails/update/${rows - round * 7}`, {
      remarks: `Seen at ${Date.now()}`,
      jobStatus: "Part Pending",
    }),
};

export async function benchScreens(title: string, pair: Pair<Centre>): Promise<void> {
  const lines: string[][] = [];
  for (const [name, work] of Object.entries(WORK)) lines.push(faster(name, await inTurn(pair, work)));
  const [theirs = 0, ours = 0] = await Promise.all(
    pair.map(async ({ app }) => Buffer.byteLength(await app.page(LIST)) / 1000),
  );
  lines.push(["The page's HTML, in KB", theirs.toFixed(0), ours.toFixed(0), times(theirs / ours)]);
  printTable(title, ["Work", "Release", "Callbook", "Faster"], lines);
}

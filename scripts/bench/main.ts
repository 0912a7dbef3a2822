import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { formatCount } from "@/lib/values/text";
import { startCluster } from "../postgres-cluster";
import { benchBoard } from "./board";
import { benchBusyDay } from "./busy-day";
import { Centres } from "./centre";
import { benchClicks } from "./clicks";
import { benchCrowds } from "./crowds";
import { benchExport } from "./export";
import { benchGrowth } from "./growth";
import { benchEmbeddedImport, benchImport } from "./import";
import { benchList } from "./list";
import { benchPlan } from "./plan";
import { benchScreens } from "./screens";
import { benchStock } from "./stock";

// What the manual advises for a server with a million calls. Everything else is PostgreSQL's default.
const TUNING = "-c shared_buffers=2GB -c max_wal_size=4GB -c random_page_cost=1.1";

const { values: options } = parseArgs({
  options: {
    rows: { type: "string", default: "1000000" },
    only: { type: "string" },
    keep: { type: "string" },
  },
});
const rows = Number(options.rows);

const EMBEDDED_ROWS = Math.min(100_000, rows);

const PARTS: Record<string, () => Promise<void>> = {
  async list(): Promise<void> {
    const pair = await centres.besideRelease(rows);
    await benchList("The list API", pair, pair[1].sql);
  },
  screens: async () => benchScreens("The list page and saving", await centres.besideRelease(rows)),
  clicks: async () => benchClicks(await centres.besideRelease(rows)),
  reports: async () => benchGrowth([await centres.onPostgres(rows / 10), await centres.onPostgres(rows)]),
  export: async () => benchExport(await centres.besideRelease(rows)),
  busy: async () => benchBusyDay(await centres.onPostgres(rows)),
  crowds: async () => benchCrowds(await centres.onPostgres(rows)),
  plan: async () => benchPlan(await centres.onPostgres(2000)),
  board: async () => benchBoard(await centres.onPostgres(1000)),
  stock: async () =>
    benchStock(
      [await centres.onPostgres(20_000, "stock_small"), await centres.onPostgres(20_000, `stock_${rows}`)],
      [10_000, rows],
    ),
  async embedded(): Promise<void> {
    const pair = await centres.embeddedBesideRelease(EMBEDDED_ROWS);
    await benchList(`The list API on the embedded database, at ${formatCount(EMBEDDED_ROWS)} calls`, pair);
    await benchScreens("The list page and saving on the embedded database", pair);
    await benchEmbeddedImport(pair);
  },
  import: async () => benchImport(await centres.besideRelease(rows), cluster.psql, folder),
};

const chosen = options.only?.split(",") ?? Object.keys(PARTS);
if (!Number.isInteger(rows / 10_000) || rows <= 0 || chosen.some((part) => !(part in PARTS))) {
  console.error(
    `Usage: npm run bench -- [--rows MULTIPLE_OF_10000] [--only ${Object.keys(PARTS)}] [--keep FOLDER]`,
  );
  process.exit(2);
}

const folder = path.resolve(options.keep ?? fs.mkdtempSync(path.join(os.tmpdir(), "callbook-bench-")));
fs.mkdirSync(folder, { recursive: true });
// PostgreSQL may run as another user.
fs.chmodSync(folder, 0o711);
const cluster = await startCluster(path.join(folder, "postgres"), TUNING);
const centres = new Centres(folder, cluster);

function cleanUp(): void {
  cluster.stop();
  if (!options.keep) fs.rmSync(folder, { recursive: true });
}

// PostgreSQL runs detached, so Ctrl+C does not reach it.
process.once("SIGINT", () => {
  cleanUp();
  process.exit(130);
});

const machine = `${os.cpus().length} cores of ${os.cpus()[0]?.model}, ${Math.round(os.totalmem() / 2 ** 30)} GB`;
console.log(
  `${formatCount(rows)} calls on ${machine}, Node ${process.version}. Times are ms, as median/p95.`,
);
try {
  for (const [name, part] of Object.entries(PARTS)) {
    if (chosen.includes(name)) await part().finally(() => centres.close());
  }
} finally {
  cleanUp();
}

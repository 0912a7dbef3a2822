import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { formatCount } from "@/lib/values/text";
import { startCluster } from "../postgres-cluster";
import { benchBoard } from "./board";
import { benchBusyDay } from "./busy-day";
import { Centres } from "./centre";
import { benchCrowds } from "./crowds";
import { benchExport } from "./export";
import { benchEmbedded, benchReports, benchScreens } from "./growth";
import { benchImport } from "./import";
import { benchList } from "./list";
import { benchPlan } from "./plan";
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

// The import comes last, because it leaves the centre larger.
const PARTS: Record<string, () => Promise<void>> = {
  list: async () => benchList(await centres.onPostgres(rows)),
  screens: async () => benchScreens([await centres.onPostgres(10_000), await centres.onPostgres(rows)]),
  reports: async () => benchReports([await centres.onPostgres(100_000), await centres.onPostgres(rows)]),
  export: async () => benchExport(await centres.onPostgres(rows)),
  busy: async () => benchBusyDay(await centres.onPostgres(rows)),
  crowds: async () => benchCrowds(await centres.onPostgres(rows)),
  // Sizes that no other part uses, since these two replace the open calls.
  plan: async () => benchPlan(await centres.onPostgres(2000)),
  board: async () => benchBoard(await centres.onPostgres(1000)),
  stock: async () =>
    benchStock(
      [await centres.onPostgres(20_000, "stock_small"), await centres.onPostgres(20_000, `stock_${rows}`)],
      [10_000, rows],
    ),
  embedded: async () =>
    benchEmbedded(
      [await centres.embedded(10_000), await centres.embedded(100_000)],
      await centres.embedded(100),
    ),
  import: async () => benchImport(await centres.onPostgres(rows), cluster.psql, folder),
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
  `${formatCount(rows)} calls on ${machine}, Node ${process.version}. Times are ms, as median / p95.`,
);
try {
  for (const [name, part] of Object.entries(PARTS)) {
    if (chosen.includes(name)) await part().finally(() => centres.close());
  }
} finally {
  cleanUp();
}

import { strictEqual } from "node:assert";
import { replaceConnection } from "@/db/client";
import { connectToPostgres } from "@/db/postgres";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import type { PostgresCentre } from "./centre";
import { median, ms, printTable, spread, timed, times } from "./measure";
import { type NamedCall, newCalls, prepareImport } from "./new-calls";

const ADMIN = { role: "admin", id: 1, name: "Benchmark", mustChangePassword: false } as const;
const ROUNDS = 7;
const UNDO_ROUNDS = 3;

/** Imports the calls, runs `meanwhile`, and returns how long the import's undo takes. */
async function undone(
  { app, sql }: PostgresCentre,
  calls: NamedCall[],
  meanwhile?: () => Promise<void>,
): Promise<number> {
  await prepareImport(app, calls)();
  await meanwhile?.();
  const [last] = await sql`select max(id) as id from imports`;
  const [time, { counts }] = await timed(() => undoImport(ADMIN, { id: last?.id }));
  strictEqual(counts.removed, calls.length);
  return time;
}

async function benchRepeats(centre: PostgresCentre): Promise<void> {
  const rows: string[][] = [];
  async function measure(name: string): Promise<void> {
    const ask = (page: number): Promise<[number, { totalRecords: number }]> =>
      timed(() => centre.app.json("GET", `calldetails/get?repeat=true&page=${page}`));
    const [first, { totalRecords }] = await ask(1);
    const later: number[] = [];
    for (let page = 1; page <= ROUNDS; page++) later.push((await ask(page))[0]);
    rows.push([name, ms(first), spread(later), String(totalRecords)]);
  }

  await measure("As generated");
  for (const contactNumber of ["9999999999", "9830011111"]) {
    const calls = newCalls(20_000).map((call) => ({
      ...call,
      contactNumber,
      indoorSerial: null,
      outdoorSerial: null,
    }));
    await undone(centre, calls, () => measure(`With 20,000 more on ${contactNumber}`));
  }
  printTable("Repeat Repair, with no date range", ["Calls", "First request", "Later ones", "Repeats"], rows);
}

async function benchUndo(centre: PostgresCentre): Promise<void> {
  const plain: number[] = [];
  const branded: number[] = [];
  for (let round = 0; round < UNDO_ROUNDS; round++) {
    plain.push(await undone(centre, newCalls(2000)));
    branded.push(
      await undone(
        centre,
        newCalls(2000).map((call, n) => ({ ...call, brandId: `Brand ${n}` })),
      ),
    );
  }
  const [usual, heavy] = [median(plain), median(branded)];
  printTable(
    "Undo",
    ["Work", "Known brands", "2,000 new brands", "Slower"],
    [["An import of 2,000 calls", ms(usual), ms(heavy), times(heavy / usual)]],
  );
}

/** Work that could grow with the square of a crowd: many calls on one mobile, or many masters from one file. */
export async function benchCrowds(centre: PostgresCentre): Promise<void> {
  // Only a screen can undo, so the operation is called from here.
  const connection = connectToPostgres(centre.url);
  replaceConnection(connection);
  try {
    await benchRepeats(centre);
    await benchUndo(centre);
  } finally {
    await connection.close();
  }
}

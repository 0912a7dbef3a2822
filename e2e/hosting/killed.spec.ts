import type { Page } from "@playwright/test";
import { type Database, expectNothingHalfDone, holdImports, inspect } from "../support/inspect";
import { type ScratchPostgres, scratchPostgres } from "../support/postgres";
import { addCall, addMasters, callCount, dumpFile, uploadDump } from "../support/records";
import type { Server } from "../support/server";
import { actionHeader } from "../support/server-action";
import { expect, signIn, test, withServer } from "../support/test";

const WRITERS = 6;
const IMPORTED = 1500;

/** Sends what the Evening cash screen sends. */
async function handIn({ request }: Page, server: Server, callId: number) {
  const due = await (await request.get(`/screen/listDueCalls?input={"engineerId":1}`)).json();
  const { stamp } = due.data.calls.find(({ id }) => id === callId);
  const reply = await request.post("/admin/settlements", {
    headers: { ...actionHeader("recordHandInsAction"), origin: server.url },
    data: JSON.stringify([
      { engineerId: 1, lines: [{ callId, stamp, amount: "200", method: "cash" }] },
      crypto.randomUUID(),
    ]),
  });
  expect(await reply.text()).toContain('"ok":true');
}

type Acknowledged = Map<number, { parts?: string; handed_in?: string }>;

let lastNumber = 0;

/** Kills the server at the moment that it acknowledges its `writes`th write, with the other writers' under way. */
async function writeUntilKilled(server: Server, page: Page, acknowledged: Acknowledged, writes: number) {
  let killed: Promise<unknown> | undefined;
  let left = writes;
  function note(id: number, values: object) {
    acknowledged.set(id, { ...acknowledged.get(id), ...values });
    if (--left === 0) killed = server.stop("SIGKILL");
  }
  async function write() {
    for (;;) {
      const created = await addCall(server, ++lastNumber, { receivefromEngineer: 500 });
      expect(created.status).toBe(201);
      const id = Number(created.body.data.calldetailsId);
      note(id, {});
      const parts = `Capacitor ${id}`;
      expect((await server.api("PUT", `calldetails/update/${id}`, { body: { parts } })).status).toBe(200);
      note(id, { parts });
      await handIn(page, server, id);
      note(id, { handed_in: "200.00" });
    }
  }
  const untilKilled = () => write().catch((error) => (killed ? undefined : Promise.reject(error)));
  await Promise.all(Array.from({ length: WRITERS }, untilKilled));
  await killed;
}

for (const kind of ["the embedded database", "PostgreSQL"]) {
  test.describe(`on ${kind}`, () => {
    let cluster: ScratchPostgres | undefined;
    withServer(async () => {
      cluster = kind === "PostgreSQL" ? await scratchPostgres() : undefined;
      return { DATABASE_URL: cluster?.url("postgres") ?? "" };
    });
    test.afterAll(() => cluster?.dispose());
    test.describe.configure({ mode: "serial" });
    test.beforeAll(({ server }) => addMasters(server));

    const databaseOf = ({ dataDir }: Server): Database =>
      cluster ? { url: cluster.url("postgres") } : { dataDir };

    if (kind !== "PostgreSQL") {
      test("a second server on the folder is refused, and the first carries on", async ({ server }) => {
        const second = await server.command(["start"], { PORT: "0" });
        expect(second).toEqual({ code: 1, output: expect.stringContaining(`${server.dataDir} is in use`) });
        expect((await addCall(server, ++lastNumber)).status).toBe(201);
        // Commands still find the first server.
        expect((await server.command(["import", "--dry-run", dumpFile(server, 1)])).code).toBe(0);
      });
    }

    test("kill -9 during writes loses nothing acknowledged, and signs nobody out", async ({
      server,
      page,
    }) => {
      const acknowledged: Acknowledged = new Map();
      await signIn(page);
      await writeUntilKilled(server, page, acknowledged, 40);
      await server.start();
      await writeUntilKilled(server, page, acknowledged, 27);

      await inspect(databaseOf(server), async (sql) => {
        const stored = await sql(`select id, parts,
          (select sum(amount)::text from hand_ins where call_id = calls.id) as handed_in from calls`);
        for (const [id, values] of acknowledged) {
          expect(stored.find((call) => call.id === id)).toMatchObject({ id, ...values });
        }
        await expectNothingHalfDone(sql);
      });
      expect([...acknowledged.values()].some((values) => values.handed_in)).toBe(true);
    });

    test("kill -9 during an import leaves none of it, and the file then imports whole", async ({
      server,
      page,
    }) => {
      const database = databaseOf(server);
      const hold = await holdImports(database);
      await server.start();
      const before = await callCount(server);
      const file = dumpFile(server, IMPORTED);
      let command: ReturnType<Server["command"]> | undefined;
      if (cluster) uploadDump(server, file).catch(() => undefined);
      else command = server.command(["import", file]);
      await hold.reached();
      await server.stop("SIGKILL");
      if (command) expect((await command).output).toContain("The server stopped before it answered");

      await inspect(database, async (sql) => {
        await hold.release(sql);
        expect(await sql("select from calls")).toHaveLength(before);
        expect(await sql("select from brands where name = 'Daikin'")).toHaveLength(0);
        await expectNothingHalfDone(sql);
      });

      // With no server running, as after a crash in the night.
      const again = await server.command(["import", file]);
      expect(again).toEqual({
        code: 0,
        output: expect.stringContaining("1,500 created, 0 updated, 0 duplicates"),
      });
      await inspect(database, expectNothingHalfDone);
      await server.start();
      expect(await callCount(server)).toBe(before + IMPORTED);
      await signIn(page);
      await page.goto("/admin/import-history");
      await expect(page.getByRole("row", { name: "dump.csv" })).toHaveCount(1);
    });
  });
}

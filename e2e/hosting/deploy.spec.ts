import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, test } from "@playwright/test";
import postgres from "postgres";
import { endProgram, runCallbook, untilPrinted } from "../support/command";
import { startPgBouncer } from "../support/pgbouncer";
import { type ScratchPostgres, scratchPostgres } from "../support/postgres";
import { Server } from "../support/server";
import { deploy, newSecrets, startCopy } from "../support/serverless";
import { ADMIN } from "../support/site";
import { UploadThingStandIn } from "../support/uploadthing";

const NEEDED =
  /DATABASE_URL must be set.*\nSESSION_SECRET must be set.*\nUPLOADTHING_TOKEN must.*\nCRON_SECRET must/;

let folder: string;
let cluster: ScratchPostgres;
let pooler: Awaited<ReturnType<typeof startPgBouncer>>;
let storage: UploadThingStandIn;
let copy: Awaited<ReturnType<typeof startCopy>> | undefined;

test.beforeAll(async () => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "callbook-deploy-"));
  cluster = await scratchPostgres();
  pooler = await startPgBouncer(cluster.port);
  storage = await new UploadThingStandIn().start();
});

test.afterEach(() => copy && endProgram(copy));

test.afterAll(async () => {
  storage?.stop();
  await pooler?.stop();
  cluster?.dispose();
  fs.rmSync(folder, { recursive: true });
});

/** An empty database, and the settings that reach it through the pooler. */
async function newDatabase(name: string) {
  const server = postgres(cluster.url("postgres"));
  await server`create database ${server(name)}`.finally(server.end);
  const env = { ...newSecrets(), ...storage.env, DATABASE_URL: pooler.url(name), DATA_DIR: folder };
  return { env, sql: postgres(cluster.url(name), { idle_timeout: 1 }) };
}

test("missing settings are named by the deployment and by a copy, and no disk stands in", async () => {
  const { code, output } = await deploy({ DATA_DIR: folder });
  expect(code).not.toBe(0);
  expect(output).toMatch(NEEDED);
  expect(fs.readdirSync(folder)).toEqual([]);

  copy = await startCopy(folder, {});
  const reply = await fetch(`http://127.0.0.1:${copy.port}/api/auth/providers`).catch(() => null);
  expect(reply?.ok).toBeFalsy();
  await untilPrinted(copy, "CRON_SECRET");
  expect(copy.output()).toMatch(NEEDED);
});

test("two deployments that race through the pooler migrate once and make one admin", async () => {
  const { env, sql } = await newDatabase("race");
  const settings = { ...env, ADMIN_EMAIL: ADMIN.email, ADMIN_PASSWORD: ADMIN.password };
  // Holding their lock lines both up at the start, each with one of the pooler's two connections.
  const { racing } = await sql.begin(async (gate) => {
    await gate`select pg_advisory_xact_lock(hashtext('callbook migrations'))`;
    const racing = Promise.all([deploy(settings), deploy(settings)]);
    const waiting = () => gate`select from pg_locks where locktype = 'advisory' and not granted`;
    await expect.poll(waiting, { timeout: 30_000 }).toHaveLength(2);
    return { racing };
  });
  for (const { code, output } of await racing) expect(code, output).toBe(0);

  const shipped = fs.readdirSync("db/migrations").filter((name) => name.endsWith(".sql"));
  expect(await sql`select from drizzle.__drizzle_migrations`).toHaveLength(shipped.length);
  expect([...(await sql`select email from admins`)]).toEqual([{ email: ADMIN.email }]);
});

test("without an admin, the deployment prints a link that creates one", async ({ page }) => {
  const { env } = await newDatabase("setup");
  const { output } = await runCallbook(["predeploy"], {
    ...env,
    VERCEL_PROJECT_PRODUCTION_URL: "callbook.test",
  });
  const link = output.match(/https:\/\/callbook\.test(\/setup\?key=\S+)/)?.[1];
  copy = await startCopy(folder, env);
  await page.goto(`http://127.0.0.1:${copy.port}${link}`);
  await expect(page.getByRole("heading", { name: "Create the first admin" })).toBeVisible();
});

test("a copy refuses a newer database, and a passing command does not upgrade an older one", async () => {
  const { env, sql } = await newDatabase("versions");
  expect(await runCallbook(["migrate"], env)).toMatchObject({ code: 0 });

  await sql`insert into drizzle.__drizzle_migrations (hash) values ('later')`;
  copy = await startCopy(folder, env);
  const reply = await fetch(`http://127.0.0.1:${copy.port}/api/health`).catch(() => null);
  expect(reply?.ok).toBeFalsy();
  await untilPrinted(copy, "belongs to a newer version");

  await sql`delete from drizzle.__drizzle_migrations where id > 4`;
  expect(await runCallbook(["reset-password", ADMIN.email], env)).toEqual({
    code: 1,
    output: expect.stringContaining("Back it up, then run `callbook migrate`"),
  });
  expect(await sql`select from drizzle.__drizzle_migrations`).toHaveLength(4);
});

test("a centre moves from its own server, and its files follow to UploadThing", async () => {
  const { env } = await newDatabase("moving");
  const photo = fs.readFileSync("docs/call-list.png");
  const server = await new Server().start();
  try {
    const headers = { authorization: `Bearer ${await server.token()}` };
    const upload = await fetch(`${server.url}/media?purpose=call&name=coil.png`, {
      method: "PUT",
      headers,
      body: photo,
    });
    const { id } = await upload.json();
    const file = path.join(server.dataDir, "move.tar.gz");
    expect(await server.command(["backup", file])).toMatchObject({ code: 0 });
    await server.stop();

    const SESSION_SECRET = fs.readFileSync(path.join(server.dataDir, "secrets/session"), "utf8");
    const onServer = { ...env, SESSION_SECRET, DATA_DIR: server.dataDir };
    expect(await runCallbook(["restore", file], onServer)).toMatchObject({ code: 0 });
    expect(await runCallbook(["predeploy"], env)).toMatchObject({
      code: 0,
      output: expect.stringContaining("1 file uploaded to another machine's disk"),
    });
    expect((await runCallbook(["predeploy"], onServer)).output).toContain("Copied 1 file from DATA_DIR");

    copy = await startCopy(folder, { ...env, SESSION_SECRET });
    const reply = await fetch(`http://127.0.0.1:${copy.port}/media/${id}`, { headers });
    expect(Buffer.from(await reply.arrayBuffer()).equals(photo)).toBe(true);
  } finally {
    await server.dispose();
  }
});

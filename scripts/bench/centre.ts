import fs from "node:fs";
import path from "node:path";
import postgres from "postgres";
import { replaceConnection } from "@/db/client";
import { type Connection, inLane } from "@/db/connection";
import { openEmbedded } from "@/db/embedded";
import { connectToPostgres } from "@/db/postgres";
import { seedDemo } from "@/lib/demo/seed";
import "@/lib/listeners";
import { SYSTEM } from "@/lib/platform/access/actor";
import { randomSecret } from "@/lib/platform/settings/secrets";
import { refreshRepeats } from "@/lib/service/calls/repeat-marks";
import { formatCount } from "@/lib/values/text";
import type { Cluster } from "../postgres-cluster";
import { App } from "./app";

export const CALLS_A_DAY = 400;
/** With the last few days' work, this leaves about 2% of a million calls open. */
const NEVER_FINISHED = 0.018;

export type Centre = { app: App; rows: number };
export type PostgresCentre = Centre & { url: string; sql: postgres.Sql };

/** Fills the database unless `folder` shows that an earlier run did. Returns the accounts' password. */
async function fill(folder: string, rows: number, open: () => Promise<Connection>): Promise<string> {
  const passwordFile = path.join(folder, "password");
  if (fs.existsSync(passwordFile)) return fs.readFileSync(passwordFile, "utf8");
  console.error(`Generating ${formatCount(rows)} calls.`);
  fs.mkdirSync(folder, { recursive: true });
  const password = randomSecret();
  const connection = await open();
  replaceConnection(connection);
  await connection.migrate();
  await seedDemo(SYSTEM, {
    passwords: { admin: password, teamLeader: password, engineer: password },
    count: rows,
    days: Math.ceil(rows / CALLS_A_DAY),
    neverFinished: NEVER_FINISHED,
  });
  // Years of use would have done these.
  await refreshRepeats(SYSTEM, {});
  await inLane(connection, "long").execute("vacuum (analyze)");
  await inLane(connection, "long").execute("checkpoint");
  await connection.close();
  fs.writeFileSync(passwordFile, password, { mode: 0o600 });
  return password;
}

/** Opens centres of each size on demand, and closes them all at the end. */
export class Centres {
  private readonly closers: (() => Promise<void>)[] = [];

  constructor(
    private readonly folder: string,
    private readonly cluster: Cluster,
  ) {}

  async onPostgres(rows: number, name = `calls_${rows}`): Promise<PostgresCentre> {
    const url = this.cluster.url(name);
    const DATA_DIR = path.join(this.folder, name);
    const password = await fill(DATA_DIR, rows, async () => {
      const server = postgres(this.cluster.url("postgres"));
      await server`create database ${server(name)}`.finally(server.end);
      return connectToPostgres(url);
    });
    const app = await App.start({ DATA_DIR, DATABASE_URL: url }, password);
    const sql = postgres(url, { onnotice: () => {} });
    this.closers.push(() => app.stop(), sql.end);
    return { app, rows, url, sql };
  }

  async embedded(rows: number): Promise<Centre> {
    const DATA_DIR = path.join(this.folder, `embedded_${rows}`);
    const password = await fill(DATA_DIR, rows, () => openEmbedded(path.join(DATA_DIR, "database")));
    const app = await App.start({ DATA_DIR }, password);
    this.closers.push(() => app.stop());
    return { app, rows };
  }

  async close(): Promise<void> {
    for (const close of this.closers.splice(0)) await close();
  }
}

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
import type { Pair } from "./measure";
import { buildRelease, copyForRelease } from "./release";

export const CALLS_A_DAY = 400;
/** With the last few days' work, this leaves about 2% of a million calls open. */
const NEVER_FINISHED = 0.018;

export type Centre = { app: App; rows: number; url?: string };
export type PostgresCentre = Centre & { url: string; sql: postgres.Sql };

/** Where one centre's data lives. Without a `url`, the database is embedded in the folder. */
type Store = { folder: string; url?: string };

const open = async ({ folder, url }: Store): Promise<Connection> =>
  url ? connectToPostgres(url) : openEmbedded(path.join(folder, "database"));

async function generate(connection: Connection, rows: number): Promise<string> {
  console.error(`Generating ${formatCount(rows)} calls.`);
  const password = randomSecret();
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
  await inLane(connection, "long").execute("vacuum (full) repeat_changes, repeat_marks");
  return password;
}

/** Generates centres of each size on demand. Each opening is of a new copy, so no part sees what another did. */
export class Centres {
  private readonly closers: (() => Promise<void>)[] = [];

  constructor(
    private readonly folder: string,
    private readonly cluster: Cluster,
  ) {}

  async onPostgres(rows: number, name = `calls_${rows}`): Promise<PostgresCentre> {
    const store = this.postgresStore(name);
    return this.withSql(await this.start(store, rows, await this.generated(store, rows)));
  }

  async embedded(rows: number): Promise<Centre> {
    const store = this.embeddedStore(`embedded_${rows}`);
    return this.start(store, rows, await this.generated(store, rows));
  }

  /** The release and this version, each on its own copy of the same calls. */
  async besideRelease(rows: number): Promise<Pair<PostgresCentre>> {
    const store = this.postgresStore(`release_${rows}`);
    const release = await this.startRelease(store, this.postgresStore(`calls_${rows}`), rows);
    return [this.withSql(release), await this.onPostgres(rows)];
  }

  async embeddedBesideRelease(rows: number): Promise<Pair<Centre>> {
    const store = this.embeddedStore(`embedded_release_${rows}`);
    const release = await this.startRelease(store, this.embeddedStore(`embedded_${rows}`), rows);
    return [release, await this.embedded(rows)];
  }

  async close(): Promise<void> {
    for (const close of this.closers.splice(0)) await close();
  }

  private embeddedStore(name: string): Store {
    return { folder: path.join(this.folder, name) };
  }

  private postgresStore(name: string): Required<Store> {
    return { ...this.embeddedStore(name), url: this.cluster.url(name) };
  }

  /** Fills the store unless an earlier run did. `fill` gives the accounts' password, and so does this. */
  private async filled(store: Store, fill: (connection: Connection) => Promise<string>): Promise<string> {
    const passwordFile = path.join(store.folder, "password");
    if (fs.existsSync(passwordFile)) return fs.readFileSync(passwordFile, "utf8");
    fs.mkdirSync(store.folder, { recursive: true });
    if (store.url) await this.onServer(`create database ${path.basename(store.folder)}`);
    const connection = await open(store);
    const password = await fill(connection);
    // Filling in one transaction leaves it mostly dead rows, which every list would read.
    await inLane(connection, "long").execute("vacuum (full) call_counts");
    // The release's copy is loaded as a backup is, which packs its indexes, so both sides start that way.
    await inLane(connection, "long").execute("reindex table calls");
    await inLane(connection, "long").execute("vacuum (analyze)");
    await inLane(connection, "long").execute("checkpoint");
    await connection.close();
    fs.writeFileSync(passwordFile, password, { mode: 0o600 });
    return password;
  }

  private generated(store: Store, rows: number): Promise<string> {
    return this.filled(store, (connection) => generate(connection, rows));
  }

  private async startRelease(store: Store, original: Store, rows: number): Promise<Centre> {
    const password = await this.generated(original, rows);
    await this.filled(store, async (connection) => {
      console.error(`Copying ${formatCount(rows)} calls for the release.`);
      const source = await open(original);
      await copyForRelease(source, connection).finally(source.close);
      return password;
    });
    const program = path.join(this.folder, "release");
    buildRelease(program);
    return this.start(store, rows, password, program);
  }

  private async onServer(statement: string): Promise<void> {
    const server = postgres(this.cluster.url("postgres"), { onnotice: () => {} });
    await server.unsafe(statement).finally(server.end);
  }

  private async copyOf({ folder, url }: Store): Promise<Store> {
    const original = path.basename(folder);
    const name = `open_${original}`;
    const copy = url ? this.postgresStore(name) : this.embeddedStore(name);
    fs.rmSync(copy.folder, { recursive: true, force: true });
    fs.cpSync(folder, copy.folder, { recursive: true });
    if (url) {
      await this.onServer(`drop database if exists ${name}`);
      await this.onServer(`create database ${name} template ${original} strategy file_copy`);
    }
    return copy;
  }

  private async start(store: Store, rows: number, password: string, program = "."): Promise<Centre> {
    const { folder, url } = await this.copyOf(store);
    const app = await App.start(program, { DATA_DIR: folder, DATABASE_URL: url ?? "" }, password);
    this.closers.push(() => app.stop());
    return { app, rows, url };
  }

  private withSql({ url = "", ...centre }: Centre): PostgresCentre {
    const sql = postgres(url, { onnotice: () => {} });
    this.closers.push(sql.end);
    return { ...centre, url, sql };
  }
}

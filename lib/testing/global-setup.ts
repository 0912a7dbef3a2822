import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import postgres from "postgres";
import { connectToPglite, startPglite } from "@/db/embedded";
import { migrationsFolder } from "@/db/migrations-folder";
import { connectToPostgres } from "@/db/postgres";
import { buildPrograms } from "@/scripts/prepare.mjs";

async function makeTemplate(serverUrl, provide) {
  const name = `template_${randomUUID().replaceAll("-", "")}`;
  const server = postgres(serverUrl, { max: 1, idle_timeout: 1 });
  await server`create database ${server(name)}`;
  const connection = connectToPostgres(Object.assign(new URL(serverUrl), { pathname: name }).href);
  await connection.migrate();
  await connection.close();
  provide("databaseTemplate", name);
  return async () => {
    await server`drop database ${server(name)} with (force)`;
    await server.end();
  };
}

async function makeImage(provide) {
  const digest = createHash("sha256");
  for (const file of fs.readdirSync(migrationsFolder()).filter((name) => name.endsWith(".sql"))) {
    digest.update(fs.readFileSync(path.join(migrationsFolder(), file)));
  }
  const image = path.resolve("node_modules/.cache/callbook", `${digest.digest("hex").slice(0, 16)}.tar`);
  provide("databaseImage", image);
  if (fs.existsSync(image)) return;

  const client = await startPglite({});
  const connection = await connectToPglite(client);
  await connection.migrate();
  const dump = await client.dumpDataDir("none");
  await connection.close();
  fs.mkdirSync(path.dirname(image), { recursive: true });
  fs.writeFileSync(`${image}.part`, Buffer.from(await dump.arrayBuffer()));
  fs.renameSync(`${image}.part`, image);
}

/** Migrates one database, which each test file copies in a fraction of the time. */
export default async function setup({ provide }) {
  // Imports and plans run these programs, so they must be as new as the source.
  await buildPrograms();
  const serverUrl = process.env.TEST_DATABASE_URL;
  return serverUrl ? makeTemplate(serverUrl, provide) : makeImage(provide);
}

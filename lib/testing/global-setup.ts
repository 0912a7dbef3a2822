import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { connectToPglite, startPglite } from "@/db/embedded";
import { migrationsFolder } from "@/db/migrations-folder";
import { buildPrograms } from "@/scripts/prepare.mjs";

/** Migrates one embedded database and keeps its image, which each test file loads in a fraction of the time. */
export default async function setup({ provide }) {
  // Imports and plans run these programs, so they must be as new as the source.
  await buildPrograms();
  if (process.env.TEST_DATABASE_URL) return;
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

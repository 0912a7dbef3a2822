import path from "node:path";
import { startPglite } from "@/db/embedded";
import type { Server } from "./server";

/** Runs SQL on a server's database, stopping the server meanwhile because the folder takes one process. */
export async function seed(server: Server, statements: string) {
  await server.stop();
  const database = await startPglite({ dataDir: path.join(server.dataDir, "database") });
  await database.exec(statements);
  await database.close();
  await server.start();
}

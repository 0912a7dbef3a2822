import { inspect } from "./inspect";
import type { Server } from "./server";

/** Runs SQL on a server's database, stopping the server meanwhile because the folder takes one process. */
export async function seed(server: Server, statements: string) {
  await server.stop();
  await inspect({ dataDir: server.dataDir }, (sql) => sql(statements));
  await server.start();
}

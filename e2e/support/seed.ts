import { inspect } from "./inspect";
import type { Server } from "./server";

/** Runs SQL on a server's database, stopping the server meanwhile because the folder takes one process. */
export async function seed(server: Server, statements: string) {
  await server.stop();
  // Else `current_date` is a day behind the centre's for the first hours after its midnight.
  await inspect({ dataDir: server.dataDir }, (sql) => sql(`set time zone 'Asia/Kolkata'; ${statements}`));
  await server.start();
}

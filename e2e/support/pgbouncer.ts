import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { freePort } from "@/scripts/free-port";
import { endProgram, spawnProgram, untilPrinted } from "./command";

/** Debian's PgBouncer in transaction mode, in front of every database of one PostgreSQL. */
export async function startPgBouncer(postgresPort: number) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "callbook-pgbouncer-"));
  const file = path.join(folder, "pgbouncer.ini");
  const port = await freePort();
  // Two connections, used in turn: whatever leans on a session, or holds one while it waits for another, fails.
  fs.writeFileSync(
    file,
    `[databases]
* = host=127.0.0.1 port=${postgresPort} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
`,
  );
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? ["--user=postgres"] : [];
  const running = spawnProgram("/usr/sbin/pgbouncer", [...user, file]);
  await untilPrinted(running, "process up");
  return {
    url: (database: string) => `postgres://postgres@127.0.0.1:${port}/${database}`,
    async stop() {
      await endProgram(running);
      fs.rmSync(folder, { recursive: true, force: true });
    },
  };
}

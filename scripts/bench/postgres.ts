import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net, { type AddressInfo } from "node:net";
import path from "node:path";

const DEBIAN_FOLDER = "/usr/lib/postgresql";

// What the manual advises for a server with a million calls. Everything else is PostgreSQL's default.
const TUNING = "-c shared_buffers=2GB -c max_wal_size=4GB -c random_page_cost=1.1";

export type Cluster = { url: (database: string) => string; psql: string; stop: () => void };

function programsFolder(): string {
  const versions = fs.existsSync(DEBIAN_FOLDER) ? fs.readdirSync(DEBIAN_FOLDER).sort() : [];
  const found = versions
    .map((version) => path.join(DEBIAN_FOLDER, version, "bin"))
    .findLast((folder) => fs.existsSync(path.join(folder, "initdb")));
  if (!found) throw new Error("The benchmark needs Debian's PostgreSQL: apt-get install postgresql");
  return found;
}

async function freePort(): Promise<number> {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Starts a PostgreSQL of its own in `folder`, creating it there if need be. */
export async function startCluster(folder: string): Promise<Cluster> {
  const programs = programsFolder();
  // PostgreSQL refuses to run as root.
  const asRoot = process.getuid?.() === 0;
  function run(program: string, ...args: string[]): void {
    const file = path.join(programs, program);
    const options = { cwd: folder, stdio: "ignore" } as const;
    if (asRoot) execFileSync("runuser", ["-u", "postgres", "--", file, ...args], options);
    else execFileSync(file, args, options);
  }

  if (!fs.existsSync(folder)) {
    fs.mkdirSync(folder);
    if (asRoot) execFileSync("chown", ["postgres", folder]);
    run("initdb", "-D", "data", "-U", "postgres", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8");
  }
  const port = await freePort();
  run(
    "pg_ctl",
    "start",
    "-D",
    "data",
    "-l",
    "log",
    "-w",
    "-o",
    `-h 127.0.0.1 -p ${port} -k ${folder} ${TUNING}`,
  );
  return {
    url: (database) => `postgres://postgres@127.0.0.1:${port}/${database}`,
    psql: path.join(programs, "psql"),
    stop: () => run("pg_ctl", "stop", "-D", "data", "-m", "fast"),
  };
}

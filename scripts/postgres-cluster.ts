import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { freePort } from "./free-port";

const DEBIAN_FOLDER = "/usr/lib/postgresql";

export type Cluster = {
  port: number;
  url: (database: string) => string;
  psql: string;
  /** Brings it back on the same port after `stop`. */
  start: () => void;
  /** An immediate stop is a crash: the next start has to recover. */
  stop: (mode?: "fast" | "immediate") => void;
};

function programsFolder(): string {
  const versions = fs.existsSync(DEBIAN_FOLDER) ? fs.readdirSync(DEBIAN_FOLDER).sort() : [];
  const found = versions
    .map((version) => path.join(DEBIAN_FOLDER, version, "bin"))
    .findLast((folder) => fs.existsSync(path.join(folder, "initdb")));
  if (!found) throw new Error("This needs Debian's PostgreSQL: apt-get install postgresql");
  return found;
}

/** Starts a PostgreSQL of its own in `folder`, creating it there if need be. `tuning` is more server flags. */
export async function startCluster(folder: string, tuning = ""): Promise<Cluster> {
  const programs = programsFolder();
  // PostgreSQL refuses to run as root.
  const asRoot = process.getuid?.() === 0;
  function run(program: string, ...args: string[]): void {
    const file = path.join(programs, program);
    const options = { cwd: folder, stdio: "ignore" } as const;
    if (asRoot) execFileSync("runuser", ["-u", "postgres", "--", file, "-D", "data", ...args], options);
    else execFileSync(file, ["-D", "data", ...args], options);
  }

  if (!fs.existsSync(folder)) {
    fs.mkdirSync(folder);
    if (asRoot) execFileSync("chown", ["postgres", folder]);
    run("initdb", "-U", "postgres", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync");
  }
  const port = await freePort();
  const cluster: Cluster = {
    port,
    url: (database) => `postgres://postgres@127.0.0.1:${port}/${database}`,
    psql: path.join(programs, "psql"),
    start: () =>
      run("pg_ctl", "start", "-l", "log", "-w", "-o", `-h 127.0.0.1 -p ${port} -k ${folder} ${tuning}`),
    stop: (mode = "fast") => run("pg_ctl", "stop", "-m", mode),
  };
  cluster.start();
  return cluster;
}

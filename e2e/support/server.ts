import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { runCallbook, spawnCallbook } from "./command";
import { ADMIN, Site } from "./site";
import { TEMPLATE } from "./template";

export { ADMIN };

type Env = Record<string, string>;

/** The production build on a free port, with a data folder of its own. */
export class Server extends Site {
  readonly dataDir = fs.mkdtempSync(path.join(os.tmpdir(), "callbook-e2e-"));
  private env: Env;
  private running?: ReturnType<typeof spawnCallbook>;

  constructor(env: Env = {}) {
    super();
    fs.cpSync(TEMPLATE, this.dataDir, { recursive: true });
    this.env = {
      PORT: "0",
      DATA_DIR: this.dataDir,
      ADMIN_EMAIL: ADMIN.email,
      ADMIN_PASSWORD: ADMIN.password,
      ...env,
    };
  }

  async start(command = "start") {
    const running = spawnCallbook([command], this.env);
    this.running = running;
    this.url = await new Promise<string>((resolve, reject) => {
      running.child.stdout.on("data", () => {
        const url = running.output().match(/ready at (\S+)\n/)?.[1];
        if (url) resolve(url);
      });
      running.finished.then(({ output }) => reject(new Error(`Callbook did not start:\n${output}`)));
    });
    this.env.PORT = new URL(this.url).port;
    return this;
  }

  /** Everything that the running server has printed. */
  output = () => this.running?.output() ?? "";

  async stop(signal: NodeJS.Signals = "SIGTERM") {
    this.running?.child.kill(signal);
    return this.running?.finished;
  }

  /** Comes back on the same port and data. The default is a crash, which nothing saved may be lost to. */
  async restart({ signal = "SIGKILL", env = {} }: { signal?: NodeJS.Signals; env?: Env } = {}) {
    await this.stop(signal);
    Object.assign(this.env, env);
    // It may have expired by the new day.
    if (env.CLOCK_STARTS_AT) this.adminToken = undefined;

    await this.start();
  }

  async dispose() {
    await this.stop("SIGKILL");
    fs.rmSync(this.dataDir, { recursive: true, force: true });
  }

  logLines = () => (this.output().match(/^\{.*\}$/gm) ?? []).map((line: string) => JSON.parse(line));

  /** Runs another `callbook` command with this server's settings. */
  command = (args: string[], env: Env = {}) => runCallbook(args, { ...this.env, ...env });
}

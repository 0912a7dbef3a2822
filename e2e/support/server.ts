import { randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { runCallbook, spawnCallbook } from "./command";
import { TEMPLATE } from "./template";

export const ADMIN = { email: "owner@example.com", password: randomUUID() };

type Env = Record<string, string>;
type ApiOptions = { body?: unknown; token?: string | null; headers?: Env };

/** The production build on a free port, with a data folder of its own. */
export class Server {
  readonly dataDir = fs.mkdtempSync(path.join(os.tmpdir(), "callbook-e2e-"));
  url = "";
  private env: Env;
  private running?: ReturnType<typeof spawnCallbook>;
  private adminToken?: string;

  constructor(env: Env = {}) {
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
    await this.start();
  }

  async dispose() {
    await this.stop("SIGKILL");
    fs.rmSync(this.dataDir, { recursive: true, force: true });
  }

  /** Runs another `callbook` command with this server's settings. */
  command = (args: string[], env: Env = {}) => runCallbook(args, { ...this.env, ...env });

  async token() {
    const body = { emailOrPhone: ADMIN.email, password: ADMIN.password };
    this.adminToken ??= (await this.api("POST", "admin/login", { body, token: null })).body.token;
    return this.adminToken;
  }

  /** Calls `/api/ROUTE` as the admin, unless `token` says otherwise. The body is JSON or a FormData. */
  async api(method: string, route: string, { body, token, headers }: ApiOptions = {}) {
    const bearer = token === undefined ? await this.token() : token;
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(`${this.url}/api/${route}`, {
      method,
      headers: {
        ...(bearer && { authorization: `Bearer ${bearer}` }),
        ...(isJson && { "content-type": "application/json" }),
        ...headers,
      },
      body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
    });
    const repliedJson = response.headers.get("content-type")?.includes("json");
    return {
      status: response.status,
      headers: response.headers,
      body: repliedJson ? await response.json() : Buffer.from(await response.arrayBuffer()),
    };
  }
}

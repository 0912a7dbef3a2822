import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { DEMO_LOGINS } from "@/lib/demo/seed";
import type { AccountRole } from "@/lib/platform/access/actor";
import { SETTING_NAMES } from "@/lib/platform/settings/settings";

export type Staff = "admin" | "teamLeader";

/** A running production build, signed in to as both kinds of staff. */
export class App {
  private url = "";
  private cookie = "";
  private readonly tokens = { admin: "", teamLeader: "" };

  private constructor(
    private readonly child: ChildProcess,
    private readonly password: string,
  ) {}

  /** `program` is the folder of a built Callbook. */
  static async start(program: string, settings: Record<string, string>, password: string): Promise<App> {
    // Blanked, so that nothing in the shell or a .env file can point the benchmark at real data.
    const unset = Object.fromEntries(SETTING_NAMES.map((name) => [name, ""]));
    const child = spawn(process.execPath, ["dist/callbook.mjs", "start"], {
      cwd: program,
      env: { ...process.env, ...unset, PORT: "0", BACKUP_KEEP: "0", ...settings },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const app = new App(child, password);
    app.url = await new Promise((resolve, reject) => {
      child.stdout.on("data", (text) => {
        const url = /ready at (\S+)/.exec(String(text))?.[1];
        if (url) resolve(url);
      });
      child.on("close", () => reject(new Error("Callbook did not start")));
    });
    await app.signIn();
    return app;
  }

  private async signIn(): Promise<void> {
    const { password } = this;
    type Login = { token: string };
    const admin = { emailOrPhone: DEMO_LOGINS.admin, password };
    const leader = { phone: DEMO_LOGINS.teamLeader, password };
    this.tokens.admin = (await this.json<Login>("POST", "admin/login", admin)).token;
    this.tokens.teamLeader = (await this.json<Login>("POST", "teamleader/login", leader)).token;
    this.cookie = await this.sessionOf("admin", DEMO_LOGINS.admin);
  }

  /** The cookie of a browser that has signed in. */
  async sessionOf(role: AccountRole, login: string): Promise<string> {
    const cookiesOf = (reply: Response): string =>
      reply.headers
        .getSetCookie()
        .map((cookie) => cookie.split(";")[0])
        .join("; ");
    const first = await this.request("/api/auth/csrf");
    const { csrfToken } = (await first.json()) as { csrfToken: string };
    const body = new URLSearchParams({ role, login, password: this.password, csrfToken, json: "true" });
    const headers = { cookie: cookiesOf(first) };
    return cookiesOf(await this.request("/api/auth/callback/credentials", { method: "POST", headers, body }));
  }

  async request(address: string, options: RequestInit = {}): Promise<Response> {
    const reply = await fetch(this.url + address, { ...options, redirect: "manual" });
    if (!reply.ok) throw new Error(`${address} gave ${reply.status}: ${(await reply.text()).slice(0, 300)}`);
    return reply;
  }

  api(method: string, route: string, body?: object, role: Staff = "admin"): Promise<Response> {
    const asJson = body !== undefined && !(body instanceof FormData);
    return this.request(`/api/${route}`, {
      method,
      headers: {
        authorization: `Bearer ${this.tokens[role]}`,
        ...(asJson && { "content-type": "application/json" }),
      },
      body: asJson ? JSON.stringify(body) : (body as FormData | undefined),
    });
  }

  async json<Reply>(method: string, route: string, body?: object, role?: Staff): Promise<Reply> {
    return (await (await this.api(method, route, body, role)).json()) as Reply;
  }

  /** A screen's HTML, as the admin. A screen that shows its failure state is an error. */
  async page(address: string): Promise<string> {
    const html = await (await this.request(address, { headers: { cookie: this.cookie } })).text();
    if (/^{"ok":false|Could not load |Unexpected Application Error/.test(html))
      throw new Error(`${address} failed to load`);
    return html;
  }

  /** What an open screen reads by itself. */
  read(name: string, input: object): Promise<string> {
    return this.page(`/screen/${name}?input=${encodeURIComponent(JSON.stringify(input))}`);
  }

  /** The options for a browser's page that is signed in. */
  asAdmin(): { baseURL: string; extraHTTPHeaders: Record<string, string> } {
    return { baseURL: this.url, extraHTTPHeaders: { cookie: this.cookie } };
  }

  residentMegabytes(): number {
    const status = fs.readFileSync(`/proc/${this.child.pid}/status`, "utf8");
    return Number(/VmRSS:\s+(\d+)/.exec(status)?.[1]) / 1024;
  }

  async stop(): Promise<void> {
    if (this.child.kill()) await once(this.child, "close");
  }
}

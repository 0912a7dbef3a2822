import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { DEMO_LOGINS } from "@/lib/demo/seed";
import { SETTING_NAMES } from "@/lib/platform/settings/settings";

export type Staff = "admin" | "teamLeader";

/** A running production build, signed in to as both kinds of staff. */
export class App {
  private url = "";
  private cookie = "";
  private readonly tokens = { admin: "", teamLeader: "" };

  private constructor(private readonly child: ChildProcess) {}

  static async start(settings: Record<string, string>, password: string): Promise<App> {
    // Blanked, so that nothing in the shell or a .env file can point the benchmark at real data.
    const unset = Object.fromEntries(SETTING_NAMES.map((name) => [name, ""]));
    const child = spawn(process.execPath, ["dist/callbook.mjs", "start"], {
      env: { ...process.env, ...unset, PORT: "0", BACKUP_KEEP: "0", ...settings },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const app = new App(child);
    app.url = await new Promise((resolve, reject) => {
      child.stdout.on("data", (text) => {
        const url = /ready at (\S+)/.exec(String(text))?.[1];
        if (url) resolve(url);
      });
      child.on("close", () => reject(new Error("Callbook did not start")));
    });
    await app.signIn(password);
    return app;
  }

  private async signIn(password: string): Promise<void> {
    type Login = { token: string };
    const admin = { emailOrPhone: DEMO_LOGINS.admin, password };
    const leader = { phone: DEMO_LOGINS.teamLeader, password };
    this.tokens.admin = (await this.json<Login>("POST", "admin/login", admin)).token;
    this.tokens.teamLeader = (await this.json<Login>("POST", "teamleader/login", leader)).token;

    const cookiesOf = (reply: Response): string =>
      reply.headers
        .getSetCookie()
        .map((cookie) => cookie.split(";")[0])
        .join("; ");
    const first = await this.request("/api/auth/csrf");
    const { csrfToken } = (await first.json()) as { csrfToken: string };
    const body = new URLSearchParams({
      role: "admin",
      login: DEMO_LOGINS.admin,
      password,
      csrfToken,
      json: "true",
    });
    const headers = { cookie: cookiesOf(first) };
    this.cookie = cookiesOf(
      await this.request("/api/auth/callback/credentials", { method: "POST", headers, body }),
    );
  }

  private async request(address: string, options: RequestInit = {}): Promise<Response> {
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
    if (/Could not load |Unexpected Application Error/.test(html))
      throw new Error(`${address} failed to load`);
    return html;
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

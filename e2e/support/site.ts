import { randomUUID } from "node:crypto";

export const ADMIN = { email: "owner@example.com", password: randomUUID() };

type ApiOptions = { body?: unknown; token?: string | null; headers?: Record<string, string> };

/** A running Callbook, however it is hosted. */
export class Site {
  url = "";
  protected adminToken?: string;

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

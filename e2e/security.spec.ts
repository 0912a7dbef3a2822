import { randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { ODD_TEXTS, percentEncoded } from "@/lib/testing/odd-values";
import { policyViolations } from "./support/policy-violations";
import { book } from "./support/server-action";
import { expect, signIn, test, withServer } from "./support/test";
import { UploadThingStandIn } from "./support/uploadthing";

const storage = new UploadThingStandIn();
withServer(async () => ({
  CRON_SECRET: randomUUID(),
  META_VERIFY_TOKEN: randomUUID(),
  ...(await storage.start()).env,
}));
test.afterAll(() => storage.stop());
test.beforeEach(({ page }) => signIn(page));

const cookieOf = async (page: Page) =>
  (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");

test("every kind of response has the headers, and a page runs only its own scripts", async ({ page }) => {
  const headersOf = async (path: string, headers = {}) =>
    (await page.request.get(path, { headers })).headers();
  for (const path of [
    "/book",
    "/admin/dashboard",
    "/no-such-page",
    "/api/health",
    "/screen/myJobs",
    "/sw.js",
  ]) {
    expect(await headersOf(path), path).toMatchObject({
      "content-security-policy": expect.stringMatching(/^default-src 'self';.* frame-ancestors 'none'$/),
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
      "referrer-policy": "same-origin",
    });
  }
  const [plain, secure] = [
    await headersOf("/book"),
    await headersOf("/book", { "x-forwarded-proto": "https" }),
  ];
  expect(plain["strict-transport-security"]).toBeUndefined();
  expect(secure["strict-transport-security"]).toBe("max-age=31536000");
  expect(plain["content-security-policy"]).toContain(`connect-src 'self' ${storage.url};`);
  expect(plain["content-security-policy"], "the nonce is new").not.toBe(secure["content-security-policy"]);

  await page.goto("/no-such-page");
  await page.evaluate(() =>
    document.body.insertAdjacentHTML("beforeend", `<img src="data:," onerror="document.title = 'ran'">`),
  );
  await expect.poll(() => policyViolations.length).toBe(2);
  expect(policyViolations.splice(0).join()).toContain("script-src-attr");
  await expect(page).not.toHaveTitle("ran");
});

test("the API answers alike past Next and through it", async ({ server }) => {
  const headers = { authorization: `Bearer ${await server.token()}`, "x-forwarded-proto": "https" };
  const ask = async (route: string) => {
    const reply = await fetch(`${server.url}/api/${route}`, { headers });
    const { vary = "", date: _, ...rest } = Object.fromEntries(reply.headers);
    return { byNext: vary.includes("rsc"), status: reply.status, headers: rest, body: await reply.text() };
  };
  // An id with a dot is left to Next.
  const throughNext = await ask("calldetails/get/1.x");
  expect(throughNext).toMatchObject({ byNext: true, status: 404 });
  expect(await ask("calldetails/get/x")).toEqual({ ...throughNext, byNext: false });
  expect(await ask("openapi.json")).toMatchObject({ byNext: false, headers: { "content-encoding": "gzip" } });
});

test("another origin cannot use the cookie, though it may link to a page", async ({ page, server }) => {
  // Another port is the same site, so SameSite lets the cookie go with its requests.
  const neighbour = http.createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(`<a href="${server.url}/admin/overview">Overview</a>
      <form method="post" action="${server.url}/screen/export"><button>Export</button></form>`),
  );
  await once(neighbour.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(neighbour.address() as AddressInfo).port}`;
  try {
    await page.goto(origin);
    await page.getByRole("button").click();
    await expect(page.getByText("This request came from another site")).toBeVisible();
    await page.goto(origin);
    await page.getByRole("link").click();
    await expect(page.getByRole("heading", { name: "Overview" })).toBeVisible();
  } finally {
    neighbour.closeAllConnections();
    neighbour.close();
  }

  // These take no cookie. A banner is public, and shown to another site as to a guest.
  const open = /^(api\/(\[\[|whatsapp)|banners)/;
  const routes = fs.readdirSync("app", { recursive: true, encoding: "utf8" });
  for (const file of routes.filter((name) => name.endsWith("route.ts") && !open.test(name))) {
    const path = `/${file}`
      .replace("/route.ts", "")
      .replace("[query]", "listCallChoices")
      .replace("[...nextauth]", "signout");
    const served = [];
    for (const method of path.endsWith("signout") ? ["POST"] : ["GET", "POST", "PUT", "PATCH", "DELETE"]) {
      const data = method === "GET" ? undefined : {};
      const reply = await page.request.fetch(path, { method, headers: { origin }, data });
      if (reply.status() === 405) continue;
      served.push(method);
      expect(await reply.text(), `${method} ${path}`).toContain("This request came from another site");
    }
    expect(served, path).not.toEqual([]);
  }
  expect((await page.request.get("/api/users")).status()).toBe(401);

  expect((await book(server, {}, { origin })).status).toBe(403);
  const proxied = { origin: "https://calls.example.com", "x-forwarded-host": "calls.example.com" };
  expect(await (await book(server, {}, proxied)).text()).toContain("/track/");
});

test("a body over its route's limit is refused, although it declares no length", async ({ page, server }) => {
  const headers = { cookie: await cookieOf(page), authorization: `Bearer ${await server.token()}` };
  for (const [line, bytes, limit] of [
    ["POST /api/auth/callback/credentials", 16_001, "16 kB"],
    ["POST /api/uploadthing?slug=media", 64_001, "64 kB"],
    ["POST /api/admin/login", 1_000_001, "1 MB"],
    ["POST /screen/export", 1_000_001, "1 MB"],
    ["PUT /engineer/save", 1_000_001, "1 MB"],
    ["PUT /engineer/events", 1_000_001, "1 MB"],
    ["POST /api/whatsapp/webhook", 4_000_001, "4 MB"],
    ["PUT /media?purpose=call&name=a.png", 10_000_001, "10"],
  ] as const) {
    const [method, path] = line.split(" ");
    const body = new Blob([Buffer.alloc(bytes, " ")]).stream();
    const reply = await fetch(server.url + path, { method, headers, body, duplex: "half" } as RequestInit);
    expect(await reply.text(), line).toContain(limit);
    // The engineer's app reads every refusal from the body.
    expect(reply.status, line).toBe(path?.startsWith("/engineer/") ? 200 : 413);
  }
  const padded = await book(server, { mobile: "9000000002", padding: " ".repeat(4_200_000) });
  expect([padded.status, await padded.text()]).toEqual([413, expect.stringContaining("4 MB")]);
});

test("a connection goes on after a body that was refused half read, or a method that nothing takes", async ({
  server,
}) => {
  const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
  async function statusOf(method: string, path: string, body = "") {
    const request = http.request(server.url + path, { method, agent, signal: AbortSignal.timeout(10_000) });
    // Written before the end, so that it declares no length.
    if (body) request.write(body);
    const [reply] = await once(request.end(), "response");
    await once(reply.resume(), "end");
    return reply.statusCode;
  }
  for (const path of ["/api/admin/login", "/api/auth/callback/credentials"]) {
    expect(await statusOf("POST", path, " ".repeat(3_000_000)), path).toBe(413);
    expect(await statusOf("GET", "/api/health"), path).toBe(200);
  }
  expect(await statusOf("TRACE", "/api/health")).toBe(405);
  agent.destroy();
});

test("logging out ends that session for a copy of its cookie, and no other", async ({
  page,
  browser,
  server,
}) => {
  const elsewhere = await browser.newPage({ baseURL: server.url });
  await signIn(elsewhere);
  const [copied, other] = [await cookieOf(page), await cookieOf(elsewhere)];
  await elsewhere.close();
  const works = async (cookie: string) =>
    (await (await fetch(`${server.url}/screen/listCallChoices`, { headers: { cookie } })).json()).ok;
  expect(await works(copied)).toBe(true);
  expect((await page.request.get("/api/auth/session")).status(), "it cannot be renewed").toBe(404);

  await page.goto("/admin/business");
  await page.getByRole("button", { name: /profile/i }).click();
  await page.getByText("Logout").click();
  await expect(page.getByRole("button", { name: "Login" })).toBeVisible();
  expect([await works(copied), await works(other)]).toEqual([false, true]);
});

test("odd addresses never break a page or a route", async ({ page, server }) => {
  const files = (folder: string, pattern: RegExp) =>
    fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => pattern.test(name));
  const modules = await Promise.all(
    files("components", /-params\.ts$/).map((file) => import(`../components/${file}`)),
  );
  const parsed = modules
    .flatMap((exported) => Object.values<object>(exported))
    .flatMap((parsers) => Object.entries(parsers))
    .flatMap(([name, parser]) => (typeof parser?.parse === "function" ? name : []));
  expect(parsed).toEqual(expect.arrayContaining(["search", "month", "callFrom"]));
  const names = [
    ...new Set([
      ...parsed,
      "call",
      "mobile",
      "broadcast",
      "back",
      "request",
      "job",
      "key",
      "input",
      "callbackUrl",
      "hub.mode",
    ]),
  ];
  // A team leader's pages are the admin's under another address.
  const paths = files("app", /^(?!teamleader|api\/(\[|auth)|screen\/backup\/route).*(page\.tsx|route\.ts)$/)
    .map((file) => `/${file}`.replace(/\/?(page\.tsx|route\.ts)$/, "") || "/")
    .concat("/api/auth/csrf", "/screen/findCustomer");
  const before = server.logLines().length;
  const headers = { cookie: await cookieOf(page) };
  const get = async (address: string) => {
    const reply = await fetch(server.url + address, { headers, redirect: "manual" });
    await reply.arrayBuffer();
    expect(reply.status, address.slice(0, 200)).toBeLessThan(500);
  };

  // What a parser lets through goes to an operation, and lib/platform/access/odd-input.test.ts tries those with far more.
  for (const text of ["a\0\ud800\u202e", "999999999", "1900-01-01", "2199-12"].map(percentEncoded)) {
    const query = names.map((name) => `${name}=${text}`).join("&");
    await Promise.all(paths.map((path) => get(`${path.replace(/\[\w+\]/g, "1")}?${query}&${query}`)));
  }
  for (const text of ODD_TEXTS.map(percentEncoded)) {
    await Promise.all(
      ["track", "media", "banners", "screen", "admin/job-sheet"].map((path) => get(`/${path}/${text}`)),
    );
  }
  for (const path of [
    "auth/callback/credentials",
    "auth/signout",
    "uploadthing?slug=media&actionType=upload",
    "uploadthing?slug=__proto__",
    "whatsapp/webhook",
  ]) {
    for (const body of ["{", "null", '{"files":[],"input":7}', "callbackUrl=%00&csrfToken=%ED"]) {
      const sent = { method: "POST", headers: { ...headers, "content-type": "application/json" }, body };
      const reply = await fetch(`${server.url}/api/${path}`, { ...sent, redirect: "manual" });
      expect(reply.status, `${path} ${body}`).toBeLessThan(500);
    }
  }
  // A page that breaks once it has begun to stream still has the status 200.
  expect(
    server
      .logLines()
      .slice(before)
      .filter(({ level }) => level === "error"),
  ).toEqual([]);
});

import fs from "node:fs";
import { expect, type Page } from "@playwright/test";
import { policyTest } from "./policy-violations";
import { ADMIN, Server } from "./server";

export { ADMIN, expect };

export const PHONE = { width: 375, height: 812 };

let current: Server | undefined;

/** `page.goto("/admin/dashboard")` reaches the server that `withServer` started. */
export const test = policyTest.extend<{ server: Server }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use, testInfo) => {
    if (!current) throw new Error("Call withServer() at the top of the file");
    await use(current);
    if (testInfo.status !== testInfo.expectedStatus)
      await testInfo.attach("server", { body: current.output() });
  },
  // Playwright also asks for this in the hook that starts the server, when there is none yet.
  baseURL: ({ browserName: _ }, use) => use(current?.url),
});

type Env = Record<string, string>;

/** Gives the file, or the describe block, one new server with an admin and no calls. */
export function withServer(env: Env | (() => Env | Promise<Env>) = {}) {
  test.beforeAll(async () => {
    current = new Server(typeof env === "function" ? await env() : env);
    await current.start();
  });
  test.afterAll(async () => {
    await current?.dispose();
    current = undefined;
  });
}

/** Gets a session cookie without the form. It opens no page. */
export async function signIn(
  page: Page,
  account = { role: "admin", login: ADMIN.email, password: ADMIN.password },
) {
  const { csrfToken } = await (await page.request.get("/api/auth/csrf")).json();
  const reply = await page.request.post("/api/auth/callback/credentials", {
    form: { ...account, csrfToken, json: "true" },
  });
  expect(reply.status(), await reply.text()).toBe(200);
  // A server with a shifted clock gives an expiry that the browser, which keeps the real time, may not accept.
  const [, name, value] = /(\S*session[^=\s]*)=([^;]+)/.exec(reply.headers()["set-cookie"] ?? "") ?? [];
  const kept = await page.context().cookies();
  if (name && value && !kept.some((cookie) => cookie.name === name && cookie.value === value))
    await page.context().addCookies([{ name, value, url: new URL(reply.url()).origin, httpOnly: true }]);
}

const AXE = fs.readFileSync("node_modules/axe-core/axe.min.js", "utf8");
declare const axe: typeof import("axe-core");

/** Fails on any serious or critical axe finding. */
export async function expectAccessible(page: Page) {
  // Contrast is misjudged halfway through a fade.
  await page.evaluate(() => {
    const finite = document
      .getAnimations()
      .filter((each) => each.effect?.getTiming().iterations !== Infinity);
    return Promise.allSettled(finite.map((each) => each.finished));
  });
  // Polled, because a refreshing page is briefly without its title. A real finding stays.
  await expect.poll(() => seriousFindings(page), { timeout: 30_000 }).toEqual([]);
}

async function seriousFindings(page: Page) {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    // Describing every element that passes would take a third of the time.
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  });
}

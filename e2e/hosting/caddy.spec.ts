import { spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import https from "node:https";
import { startCaddy } from "../support/caddy";
import { button, submitCall, typeNewCall } from "../support/call-form";
import { PASSWORD, signInOnPhone } from "../support/engineer";
import { submitLogin } from "../support/login";
import { seed } from "../support/seed";
import { ADMIN, expect, test, withServer } from "../support/test";

// Not localhost, which a browser counts as secure even without HTTPS.
const NAME = "callbook.test";
const UNIT = "deploy/callbook.service";

const unitSettings = [...fs.readFileSync(UNIT, "utf8").matchAll(/^Environment=(\w+)=(.*)$/gm)];
withServer(Object.fromEntries(unitSettings.map(([, name, value]) => [name, value])));

let caddy: Awaited<ReturnType<typeof startCaddy>>;
test.beforeAll(async ({ server }) => {
  await seed(
    server,
    "insert into brands (name) values ('Voltas'); insert into products (name) values ('Split AC')",
  );
  caddy = await startCaddy(NAME, new URL(server.url).host);
});
test.afterAll(() => caddy?.stop());

/** Posts through Caddy from another loopback address, and returns the status. */
async function post(from: string, path: string, body: object, headers = {}) {
  const request = https.request({
    host: "127.0.0.1",
    port: caddy.port,
    servername: NAME,
    ca: caddy.rootCertificate,
    localAddress: from,
    agent: false,
    method: "POST",
    path,
    headers: { host: NAME, "content-type": "application/json", ...headers },
  });
  const [response] = await once(request.end(JSON.stringify(body)), "response");
  return response.resume().statusCode;
}

test("staff and engineers work over HTTPS", async ({ playwright, launchOptions, server }) => {
  const args = [...(launchOptions.args ?? []), ...caddy.browserFlags];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  try {
    const page = await browser.newPage({ baseURL: `https://${NAME}` });
    await page.goto("/admin/dashboard");
    await expect(page).toHaveURL(new RegExp(`^https://${NAME}/(\\?|$)`));
    await submitLogin(page, ADMIN.email, ADMIN.password);
    await expect(page).toHaveURL("/admin/dashboard");
    const cookies = await page.context().cookies();
    expect(cookies.map(({ name }) => name)).toContainEqual(expect.stringContaining("session"));
    expect(cookies.filter(({ secure, httpOnly }) => !secure || !httpOnly)).toEqual([]);

    await typeNewCall(page, { "Call Number": "H-1" });
    await submitCall(page);
    expect((await server.api("GET", "calldetails/get")).body.data).toMatchObject([{ callNumber: "H-1" }]);

    const body = {
      engineername: "Ravi Das",
      engineerMobilenumber: "9830000001",
      engineerCity: "Kolkata",
      password: PASSWORD,
    };
    await server.api("POST", "enginnerdetails/create", { body });
    const phone = await browser.newPage({ baseURL: `https://${NAME}`, permissions: ["notifications"] });
    await phone.goto("/engineer");
    await signInOnPhone(phone, body.engineerMobilenumber);
    expect(
      await phone.evaluate(() => [isSecureContext, navigator.serviceWorker.controller?.scriptURL]),
    ).toEqual([true, `https://${NAME}/sw.js`]);
    await expect(button(phone, "Turn on notifications")).toBeVisible();
  } finally {
    await browser.close();
  }
});

test("the sign-in throttle sees each client's own address, and not the one that it claims", async () => {
  const logIn = (from: string, password: string, claimed: string) =>
    post(from, "/api/admin/login", { emailOrPhone: ADMIN.email, password }, { "x-forwarded-for": claimed });
  const statuses = [];
  for (let n = 10; n <= 20; n++) statuses.push(await logIn("127.0.0.2", "wrong guess", `127.0.0.${n}`));
  expect(statuses).toEqual([...Array(10).fill(401), 429]);
  expect(await logIn("127.0.0.3", ADMIN.password, "127.0.0.2")).toBe(200);
});

test("the commands' own address is not public", async () => {
  expect(await post("127.0.0.1", "/_callbook/task", {})).toBe(404);
});

test("an address with a broken % escape is refused by the server itself too", async ({ server }) => {
  for (const route of ["/api/users/%E0%A4", "/media/%zz", "/track/%"])
    expect((await fetch(server.url + route)).status, route).toBe(400);
});

test("systemd accepts the unit", () => {
  const { error, status, stderr } = spawnSync("systemd-analyze", ["verify", UNIT], { encoding: "utf8" });
  test.skip(Boolean(error), "systemd-analyze is not installed");
  // An unknown key is only a warning, which names the unit.
  expect(stderr).not.toContain("callbook.service");
  expect(status, stderr).toBe(0);
});

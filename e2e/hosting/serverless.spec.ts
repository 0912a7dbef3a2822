import { randomBytes } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect } from "@playwright/test";
import postgres from "postgres";
import { read, utils } from "xlsx";
import { startPushService } from "@/lib/testing/push-service";
import { button, choose, field, submitCall, typeNewCall } from "../support/call-form";
import { endProgram, runCallbook } from "../support/command";
import { expectAllSent, PASSWORD, signInOnPhone, subscribeAs, takePhoto } from "../support/engineer";
import { csv, download, pickFile } from "../support/files";
import { BODY_LIMIT, startFrontProxy } from "../support/front-proxy";
import { startPgBouncer } from "../support/pgbouncer";
import { policyTest } from "../support/policy-violations";
import { scratchPostgres } from "../support/postgres";
import { deploy, newSecrets, startCopy, VERCEL } from "../support/serverless";
import { ADMIN, Site } from "../support/site";
import { PHONE, signIn } from "../support/test";
import { UploadThingStandIn } from "../support/uploadthing";

const ROWS = 1500;
const RAVI = "9830000001";
const SECRETS = newSecrets();
const PHOTO = Buffer.concat([fs.readFileSync("docs/call-list.png"), randomBytes(BODY_LIMIT)]);
const photo = { name: "coil.png", mimeType: "image/png", buffer: PHOTO };

const site = new Site();
const test = policyTest.extend({ baseURL: ({ browserName: _ }, use) => use(site.url || undefined) });
test.describe.configure({ mode: "serial" });

const cleanUps: (() => unknown)[] = [];
let folder: string;
let sql: postgres.Sql;
let storage: UploadThingStandIn;
let pushService: Awaited<ReturnType<typeof startPushService>>;
let copies: Awaited<ReturnType<typeof startCopy>>[];
let proxy: Awaited<ReturnType<typeof startFrontProxy>>;

test.beforeAll(async () => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "callbook-serverless-"));
  cleanUps.push(() => fs.rmSync(folder, { recursive: true }));
  const cluster = await scratchPostgres();
  cleanUps.push(cluster.dispose);
  sql = postgres(cluster.url("postgres"), { max: 1 });
  const pooler = await startPgBouncer(cluster.port);
  storage = await new UploadThingStandIn().start();
  pushService = await startPushService();
  cleanUps.push(sql.end, pooler.stop, () => storage.stop(), pushService.close);

  const env = {
    ...SECRETS,
    ...storage.env,
    DATABASE_URL: pooler.url("postgres"),
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
    PUSH_HOSTS: pushService.host,
  };
  const { code, output } = await deploy(env);
  expect(code, output).toBe(0);
  copies = await Promise.all([startCopy(folder, env), startCopy(folder, env)]);
  proxy = await startFrontProxy(copies.map(({ port }) => port));
  cleanUps.push(() => Promise.all(copies.map(endProgram)), proxy.stop);
  site.url = proxy.url;
});

test.afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

test.beforeEach(({ page }) => signIn(page));

test.afterEach(() => {
  expect(proxy.refused.splice(0)).toEqual([]);
  expect(fs.readdirSync(folder)).toEqual([]);
  expect(copies.map((copy) => copy.output()).join("")).not.toMatch(/error|ACCESS_DENIED/i);
  expect(copies.map((copy) => copy.output()).join("")).toContain('"route":"/api/auth/[...nextauth]"');
});

const copiesThatServed = (route: RegExp, since = 0) =>
  new Set(proxy.passed.slice(since).flatMap(({ path, port }) => (route.test(path) ? port : []))).size;

test("a file above the limit is imported in pieces by both copies", async ({ page }) => {
  const line = (n: number) =>
    `S-${n},2026-03-01,2026-03-02,Voltas,Customer ${n},${n === 0 ? "12345" : 9100000000 + n},Split AC,` +
    `In Warranty,Repair,Closed,${randomBytes(3300).toString("base64url").replace(/^-/, "x")}`;
  const file = csv("dump.csv", [
    "Call Number,Call Date,GD Date,Brand,Customer Name,Mobile,Product,Warranty,Service Type,Status,Parts",
    ...Array.from({ length: ROWS + 1 }, (_, n) => line(n)),
  ]);
  expect(file.buffer.length).toBeGreaterThan(BODY_LIMIT);

  await page.goto("/admin/manage-calldetails");
  const before = proxy.passed.length;
  await pickFile(page, file);
  await button(page, "Import 1,500 calls").click({ timeout: 40_000 });
  await expect(page.getByRole("dialog", { name: "Import Complete" })).toBeVisible({ timeout: 40_000 });
  expect(copiesThatServed(/^\/admin\/manage-calldetails$/, before)).toBe(2);
  const rejected = await download(page, button(page, "Download rejected rows"));
  expect(rejected.name).toBe("dump-rejected.xlsx");
  await button(page, "Close").click();
  await expect(page.getByText("1,500 calls").first()).toBeVisible();
});

test("an export above the limit is streamed", async ({ page }) => {
  await page.goto("/admin/manage-calldetails");
  const { buffer } = await download(page, button(page, "Export to Excel"));
  expect(buffer.length).toBeGreaterThan(BODY_LIMIT);
  const rows = utils.sheet_to_json(read(buffer).Sheets["Call Details"]);
  const stored = await sql`select call_number, parts from calls order by id`;
  expect(stored).toHaveLength(ROWS);
  expect(rows.map((row) => [row["Call Number"], row.Parts])).toEqual(stored.map(Object.values));
});

test("a statement above the limit is streamed for printing", async ({ page }) => {
  const [{ id }] = await sql`select id from brands`;
  await page.goto(`/admin/brand-statement?month=2026-03&brandId=${id}`);
  const asked = page.waitForRequest("**/screen/brandStatement?*");
  await button(page, "Print").click();
  await expect(page.getByText(`S-${ROWS}`, { exact: true })).toBeAttached({ timeout: 30_000 });
  expect((await (await page.request.get((await asked).url())).body()).length).toBeGreaterThan(BODY_LIMIT);
});

test("a backup above the limit is streamed, and is sound", async ({ page }, testInfo) => {
  await page.goto("/admin/backups");
  const { buffer } = await download(page, page.getByRole("link", { name: "Download a backup now" }));
  expect(buffer.length).toBeGreaterThan(BODY_LIMIT);
  const file = testInfo.outputPath("backup.tar.gz");
  fs.writeFileSync(file, buffer);
  const { code, output } = await runCallbook(["restore", "--check", file], {
    DATA_DIR: testInfo.outputPath("data"),
  });
  expect(code, output).toBe(0);
});

test("a call is saved with a photo above the limit, which opens again", async ({ page }) => {
  await typeNewCall(page, { "Call Number": "M-1" });
  await field(page, "Add files to Service Images").setInputFiles(photo);
  await expect(button(page, "View coil.png").locator("img")).toHaveJSProperty("naturalWidth", 240);
  await submitCall(page);
  await expect(page.getByRole("row").filter({ hasText: "Asha Sen" })).toBeVisible();

  // The host's callback must come in by the public address, not by one copy's own.
  expect(copiesThatServed(/^\/api\/uploadthing\?slug=media$/)).toBe(1);
  const [{ service_images }] = (await site.api("GET", "calldetails/get?number=M-1")).body.data;
  expect(new URL(service_images[0].secure_url).origin).toBe(site.url);
  expect((await (await page.request.get(service_images[0].secure_url)).body()).equals(PHOTO)).toBe(true);
});

test("a banner above the limit is added and shown to customers", async ({ page }) => {
  await page.goto("/admin/customer-banner");
  await page.getByLabel(/^Name/).fill("Summer service");
  await page.getByLabel(/^Banner Image/).setInputFiles(photo);
  await button(page, "Add").click();
  await expect(page.getByText("Banner created successfully")).toBeVisible();
  await page.goto("/book");
  await expect(page.getByAltText("Summer service")).not.toHaveJSProperty("naturalWidth", 0);
});

test("a list of numbers above the limit is refused in the browser, with the reason", async ({ page }) => {
  await page.goto("/admin/wa-brodcast");
  const numbers = Array.from({ length: 400_000 }, (_, n) => String(9000000000 + n));
  await field(page, "Phone numbers").fill("9000000001");
  await expect(page.getByText("1 number", { exact: true })).toBeVisible();
  // Laying out that much text would take the browser a long time.
  await field(page, "Phone numbers").evaluate((box: HTMLTextAreaElement, text) => {
    box.style.display = "none";
    box.setRangeText(text, 0, box.value.length);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }, numbers.join(", "));
  await button(page, "Show chat links").click();
  await expect(page.getByText("A broadcast takes at most 20,000 numbers")).toBeVisible();
});

test("a push leaves after the save, and one that failed leaves with the cron job", async ({
  page,
  browser,
}) => {
  const body = {
    engineername: "Ravi Das",
    engineerMobilenumber: RAVI,
    engineerCity: "Kolkata",
    password: PASSWORD,
  };
  const { engineerId } = (await site.api("POST", "enginnerdetails/create", { body })).body.newEngineer;
  const device = pushService.newDevice();
  const phone = await browser.newPage({ baseURL: site.url, viewport: PHONE, permissions: ["notifications"] });
  await subscribeAs(phone.context(), device.subscription);
  await phone.goto("/engineer");
  await signInOnPhone(phone, RAVI);
  await button(phone, "Turn on notifications").click();
  await expect(phone.getByText("Notifications are on")).toBeVisible();

  const [{ id }] = await sql`select id from calls where call_number = 'M-1'`;
  await page.goto(`/admin/calldetails/edit-calldetails/${id}`);
  await choose(page, "Engineer", "Ravi Das");
  await submitCall(page);
  await expect.poll(() => device.received).toMatchObject([{ url: `/engineer?job=${id}` }]);

  await phone.goto(`/engineer?job=${id}`);
  await button(phone, "Finished").click();
  await takePhoto(phone);
  await button(phone, "Finish job").click();
  await expect(phone.getByRole("region", { name: "Done" })).toContainText("Asha Sen");
  await expectAllSent(phone);
  await expect.poll(() => storage.files.size).toBe(3);

  // With every screen closed, this one request is all that can send the next message.
  await Promise.all([phone.close(), page.close()]);
  device.replies.push({ status: 503, headers: { "retry-after": "3600" } });
  const message = { targetUserId: engineerId, title: "Call the office", body: "Before noon" };
  expect((await site.api("POST", "notifications/send", { body: message })).status).toBe(200);
  const retries = () =>
    sql`select from outbox where finished_at is null and due_at > now() + interval '50 minutes'`;
  await expect.poll(retries).toHaveLength(1);
  const busy = () =>
    sql`select from pg_stat_activity where pid <> pg_backend_pid() and backend_type = 'client backend'
      and state_change > now() - interval '1 second'`;
  await expect.poll(busy, "Earlier requests have stopped sending").toHaveLength(0);
  await sql`update outbox set due_at = now() where finished_at is null`;

  const [{ path: route, schedule }] = VERCEL.crons;
  expect(schedule, "The Hobby plan allows one run a day").toMatch(/^\d+ \d+ \* \* \*$/);
  expect((await fetch(site.url + route)).status).toBe(401);
  const cron = await fetch(site.url + route, { headers: { authorization: `Bearer ${SECRETS.CRON_SECRET}` } });
  expect(await cron.json()).toEqual({ attempts: 1 });
  expect(device.received.slice(1)).toMatchObject([{ title: "Call the office" }]);
});

test("two copies that run the schedule at once raise each service once", async () => {
  const [{ before }] = await sql`select count(*)::int as before from calls`;
  await sql`with sold as (
      insert into contracts (mobile, name, brand_id, product_id, starts_on, ends_on, price, parts_covered, sold_on, sold_by_name)
      select 7000000000 + n, 'Asha Banerjee', (select min(id) from brands), (select min(id) from products),
        current_date - 200, current_date + 164, 2400, false, current_date - 200, 'Owner'
      from generate_series(1, 250) n returning id)
    insert into contract_services (contract_id, due_on) select id, current_date - id % 5 from sold`;
  const headers = { authorization: `Bearer ${SECRETS.CRON_SECRET}` };
  const replies = await Promise.all([1, 2, 3, 4].map(() => fetch(`${site.url}/api/cron`, { headers })));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  expect(
    await sql`select count(distinct call_id)::int as raised, (select count(*)::int from calls) as calls from contract_services`,
  ).toEqual([{ raised: 250, calls: before + 250 }]);
});

// These copies may not start a thread, so this checks what the host is told to deploy.
test("the planner is deployed with each route that plans", () => {
  for (const route of ["admin/board/page", "teamleader/board/[teamLeaderId]/page", "api/[[...path]]/route"]) {
    const { files } = JSON.parse(fs.readFileSync(`.next/server/app/${route}.js.nft.json`, "utf8"));
    expect(files).toContainEqual(expect.stringMatching(/\/dist\/planner\.mjs$/));
  }
});

test("sharp and its packages are deployed with the route that makes thumbnails", () => {
  const { files } = JSON.parse(fs.readFileSync(".next/server/app/media/[id]/route.js.nft.json", "utf8"));
  const { dependencies } = JSON.parse(fs.readFileSync("node_modules/sharp/package.json", "utf8"));
  for (const name of ["sharp", ...Object.keys(dependencies)])
    expect(files).toContainEqual(expect.stringContaining(`/node_modules/${name}/package.json`));
  expect(files).toContainEqual(expect.stringMatching(/\/@img\/sharp-.*\.node$/));
});

test("both copies count one client's wrong passwords together", async () => {
  const guess = { body: { emailOrPhone: "nobody@example.com", password: "wrong guess" }, token: null };
  const statuses = [];
  for (let n = 0; n < 11; n++) statuses.push((await site.api("POST", "admin/login", guess)).status);
  expect(statuses).toEqual([...Array(10).fill(401), 429]);
});

test("an address with a broken % escape is refused as such", async () => {
  for (const route of ["/api/users/%E0%A4", "/media/%zz", "/track/%", "/admin/job-sheet/%ff"]) {
    const reply = await fetch(site.url + route);
    expect([reply.status, await reply.text()], route).toEqual([
      400,
      expect.stringContaining("broken % escape"),
    ]);
  }
});

test("the proxy does refuse a request above the limit", async ({ page }) => {
  expect((await page.request.put("/media?purpose=call", { data: PHOTO })).status()).toBe(413);
  expect(proxy.refused.splice(0)).toHaveLength(1);
});

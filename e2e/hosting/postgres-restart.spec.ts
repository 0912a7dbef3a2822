import type { Browser, Page } from "@playwright/test";
import { button, field, submitCall, typeNewCall } from "../support/call-form";
import { expectAllSent, sendingLine } from "../support/engineer";
import { expectNothingHalfDone, holdImports, inspect } from "../support/inspect";
import { type ScratchPostgres, scratchPostgres } from "../support/postgres";
import { addCall, addMasters, callCount, dumpFile, RAVI, uploadDump } from "../support/records";
import type { Server } from "../support/server";
import { ADMIN, expect, expectAccessible, PHONE, signIn, test, withServer } from "../support/test";

const NOT_ANSWERING = "The database is not answering. Try again in a moment.";
const REFUSED = { status: 503, body: { error: NOT_ANSWERING } };

let cluster: ScratchPostgres;
withServer(async () => {
  cluster = await scratchPostgres();
  return { DATABASE_URL: cluster.url("postgres") };
});
test.afterAll(() => cluster.dispose());
test.describe.configure({ mode: "serial" });
test.beforeAll(({ server }) => addMasters(server));

const newPhone = (browser: Browser, server: Server) =>
  browser.newPage({ baseURL: server.url, viewport: PHONE });

async function startAgain(server: Server) {
  cluster.start();
  await expect.poll(async () => (await server.api("GET", "health")).status, { intervals: [100] }).toBe(200);
}

async function typeCall(page: Page, callNumber: string, mobile: string) {
  await signIn(page);
  await typeNewCall(page, {
    "Call Number": callNumber,
    "Customer Name": "Mita Sen",
    "Contact Number": mobile,
    "Service Type": "Breakdown",
  });
}

async function typeBooking(page: Page) {
  await page.goto("/book");
  await field(page, "Name").fill("Joy Paul");
  await field(page, "Mobile Number").fill("9444444444");
  await field(page, "Address").fill("12 Lake Road");
  await field(page, "Service").selectOption("Breakdown");
}

async function sendBooking(page: Page) {
  await button(page, "Book service").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Request received");
}

test("a crash under writes and an import gives 503s, and loses nothing acknowledged", async ({ server }) => {
  const database = { url: cluster.url("postgres") };
  const hold = await holdImports(database);
  const dump = dumpFile(server, 200);
  const importing = uploadDump(server, dump);
  await hold.reached();

  const acknowledged: string[] = [];
  let last = 0;
  async function writeUntilRefused() {
    for (;;) {
      const reply = await addCall(server, ++last);
      if (reply.status !== 201) return reply;
      if (acknowledged.push(reply.body.data.callNumber) === 30) cluster.stop("immediate");
    }
  }
  const writers = Array.from({ length: 12 }, writeUntilRefused);
  for (const reply of await Promise.all([importing, ...writers])) expect(reply).toMatchObject(REFUSED);
  expect(await server.api("GET", "health")).toMatchObject(REFUSED);
  const body = { emailOrPhone: ADMIN.email, password: ADMIN.password };
  expect(await server.api("POST", "admin/login", { body, token: null })).toMatchObject({ status: 503 });

  await startAgain(server);
  const stored = await inspect(database, async (sql) => {
    await hold.release(sql);
    await expectNothingHalfDone(sql);
    return (await sql("select call_number from calls")).map((call) => call.call_number);
  });
  expect(stored).toEqual(expect.arrayContaining(acknowledged));
  expect((await uploadDump(server, dump)).body.createdBusinesses).toHaveLength(200);
  expect(await callCount(server)).toBe(stored.length + 200);
});

test("through a restart, every form keeps its input and nobody is signed out", async ({
  server,
  page,
  browser,
}) => {
  const job = (await addCall(server, 900)).body.data.calldetailsId;
  const [engineer, customer, visitor] = await Promise.all([1, 2, 3].map(() => newPhone(browser, server)));
  await typeCall(page, "KEPT", "9333333333");
  await typeBooking(customer);
  await signIn(engineer, RAVI);
  await engineer.goto(`/engineer?job=${job}`);
  await button(engineer, "Finished").click();
  await field(engineer, "Amount collected (₹)").fill("750");
  await visitor.goto("/");
  await expect(button(visitor, "Login")).toBeEnabled();
  await field(visitor, "Email or Phone").fill(ADMIN.email);
  await field(visitor, "Password").fill(ADMIN.password);
  await field(visitor, "Captcha").fill(await visitor.locator("form").getByRole("status").innerText());

  cluster.stop("fast");
  for (const [form, submit] of [
    [page, "Submit"],
    [customer, "Book service"],
    [visitor, "Login"],
  ] as const) {
    await button(form, submit).click();
    await expect(form.locator("form").getByText(NOT_ANSWERING).first()).toBeVisible();
  }
  await button(engineer, "Finish job").click();
  await expect(sendingLine(engineer)).toContainText("The database is not answering");
  const list = await page.context().newPage();
  await list.goto("/admin/manage-calldetails");
  await expect(list.getByText(NOT_ANSWERING)).toBeVisible();
  await expectAccessible(list);
  await button(list, "Try again").click();
  await expect(list.getByText(NOT_ANSWERING)).toBeVisible();

  await startAgain(server);
  await submitCall(page);
  await button(engineer, "Refresh").click();
  await expectAllSent(engineer);
  expect((await server.api("GET", `calldetails/get/${job}`)).body.data.receivefromEngineer).toBe("750.00");
  await sendBooking(customer);
  await button(visitor, "Login").click();
  await expect(visitor).toHaveURL("/admin/dashboard");
  // Untouched since the database came back.
  await expect(list.getByRole("table", { name: "Calls" })).toBeVisible();
  await Promise.all([engineer, customer, visitor].map((phone) => phone.close()));
});

/** Sends the next action under an id that this build does not know, as a page from the last release does. */
async function submitStale(page: Page, submit: string) {
  await page.route(
    page.url(),
    (route) =>
      route.continue({ headers: { ...route.request().headers(), "next-action": `40${"0".repeat(40)}` } }),
    { times: 1 },
  );
  await button(page, submit).click();
  await expect(page.getByText("Callbook was updated while this page was open. Reload")).toBeVisible();
  page.once("dialog", (dialog) => dialog.accept());
  await page.reload();
}

test("a form left open across a deployment keeps its input through the reload", async ({ page }) => {
  await typeCall(page, "STALE", "9555555555");
  await submitStale(page, "Submit");
  await expect(field(page, "Call Number")).toHaveValue("STALE");
  await submitCall(page);

  await typeBooking(page);
  await field(page, "Send me offers on WhatsApp").check();
  const formKey = await page.locator("[name=formKey]").inputValue();
  await submitStale(page, "Book service");
  await expect(field(page, "Address")).toHaveValue("12 Lake Road");
  await expect(field(page, "Send me offers on WhatsApp")).toBeChecked();
  await expect(page.locator("[name=formKey]")).toHaveValue(formKey);
  await sendBooking(page);
  await page.goto("/book");
  await expect(button(page, "Book service")).toBeEnabled();
  await expect(field(page, "Name")).toHaveValue("");
});

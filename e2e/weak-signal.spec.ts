import type { Page } from "@playwright/test";
import fc from "fast-check";
import { button, field } from "./support/call-form";
import {
  addMasters,
  expectAllSent,
  giveJob,
  hire,
  openJob,
  sendingLine,
  signInOnPhone,
  takePhoto,
} from "./support/engineer";
import { FATES, startLine } from "./support/line";
import type { Server } from "./support/server";
import { expect, PHONE, test, withServer } from "./support/test";

const SEED = Number(process.env.SEED ?? 17);
const RAVI = "9830000001";
const SENDING = /^\/(engineer\/events|screen\/myJobs|media\?)/;

withServer();
test.use({ viewport: PHONE });

let ravi: string;
let line: Awaited<ReturnType<typeof startLine>>;

test.beforeAll(async ({ server }) => {
  ravi = await hire(server, "Ravi Das", RAVI);
  await addMasters(server);
});
test.beforeEach(async ({ server }) => {
  line = await startLine(server.url);
});
test.afterEach(() => line.stop());

async function officeHas(server: Server, id: string) {
  const read = async (route: string) => (await server.api("GET", route)).body.data;
  const { workDone, service_images } = await read(`calldetails/get/${id}`);
  const visits: Record<string, string>[] = await read(`v1/calls/${id}/visits`);
  const paid: Record<string, string>[] = await read(`v1/calls/${id}/payments`);
  return {
    workDone,
    photos: service_images.length,
    amounts: paid.map(({ amount }) => amount),
    states: visits.map(({ state }) => state),
  };
}

async function addPayment(page: Page, amount: string) {
  await button(page, "Add payment, photo or details").click();
  await field(page, "Amount collected (₹)").fill(amount);
  await button(page, "Save").click();
  await expect(page.getByRole("region", { name: "Already paid" })).toContainText(`₹${amount} to you`);
}

test("from two tabs, over a line that drops, delays, repeats and cuts, the office gets exactly what was entered", async ({
  page,
  context,
  server,
}) => {
  test.slow();
  const outcomes = { Finished: "done", "Needs a part": "needsPart", Refused: "refused" };
  const amounts = fc.sample(fc.integer({ min: 100, max: 499 }), { seed: SEED, numRuns: 3 });
  const jobs = [];
  for (const [index, [outcome, state]] of Object.entries(outcomes).entries()) {
    const customer = `Customer ${index}`;
    const paid = [`${amounts[index]}.00`, `${amounts[index]}.50`] as const;
    jobs.push({ id: await giveJob(server, ravi, customer), customer, outcome, state, paid });
  }
  await page.goto(`${line.url}/engineer`);
  await signInOnPhone(page, RAVI);
  const other = await context.newPage();
  await other.goto(`${line.url}/engineer`);

  const fates = fc.sample(fc.constantFrom(...FATES), { seed: SEED, numRuns: 5000, unbiased: true });
  const met = new Set();
  line.fateOf = (path) => {
    const fate = (SENDING.test(path) && fates.pop()) || "fine";
    met.add(fate);
    return fate;
  };
  for (const { customer, outcome, paid } of jobs) {
    await openJob(page, customer);
    await button(page, "On my way").click();
    await openJob(other, customer);
    await addPayment(other, paid[0]);
    await other.goto(`${line.url}/engineer`);
    await button(page, outcome).click();
    if (outcome === "Needs a part") await field(page, "Parts").fill("Capacitor");
    if (outcome !== "Refused") await field(page, "Work done").fill(`For ${customer}`);
    await field(page, "Amount collected (₹)").fill(paid[1]);
    await takePhoto(page);
    await button(page, outcome === "Finished" ? "Finish job" : "Save").click();
  }
  const total = jobs.flatMap(({ paid }) => paid).reduce((sum, amount) => sum + Number(amount), 0);
  const held = new Intl.NumberFormat("en-IN", { style: "currency", currency: "INR" }).format(total);
  await expect(async () => {
    await button(page, "Refresh").click();
    await expectAllSent(page, 500);
  }).toPass({ timeout: 90_000, intervals: [100] });
  await line.settled();

  expect([...met].sort()).toEqual([...FATES].sort());
  for (const tab of [page, other]) await expect(tab.getByText("Cash to hand in")).toContainText(held);
  for (const { id, customer, outcome, state, paid } of jobs) {
    const workDone = outcome === "Refused" ? null : `For ${customer}`;
    expect(await officeHas(server, id)).toEqual({ workDone, photos: 1, amounts: paid, states: [state] });
  }
  expect((await server.api("GET", "v1/late-work")).body.data).toEqual([]);
});

test("a form that is open when its job is reassigned still saves, and once from two tabs", async ({
  page,
  context,
  server,
}) => {
  const id = await giveJob(server, ravi, "Mita Roy");
  await page.goto(`/engineer?job=${id}`);
  await signInOnPhone(page, RAVI);
  await button(page, "Finished").click();
  await expect(button(page, "Finish job")).toBeEnabled();
  await server.api("PUT", `calldetails/update/${id}`, {
    body: { engineer: await hire(server, "Sunil Roy", "9830000002") },
  });
  await button(page, "Refresh").click();
  await expect(page.getByText("This job has been taken off your list")).toBeVisible();
  await field(page, "Amount collected (₹)").fill("400");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(field(other, "Amount collected (₹)")).toHaveValue("400");
  await expect(button(other, "Finish job")).toBeEnabled();
  const moment = Date.now() + 500;
  for (const tab of [page, other])
    await button(tab, "Finish job").evaluate(
      (save: HTMLElement, at) => setTimeout(() => save.click(), at - Date.now()),
      moment,
    );
  for (const tab of [page, other]) {
    await expect(tab.getByText("The ₹400.00 in cash is yours to hand in")).toBeVisible();
    await expectAllSent(tab);
  }
  expect(await officeHas(server, id)).toMatchObject({ amounts: ["400.00"] });
});

test("a hanging photo holds up no payment, and Background Sync sends it once the app is closed", async ({
  page,
  context,
  server,
}) => {
  const id = await giveJob(server, ravi, "Asha Sen");
  await page.goto(`${line.url}/engineer?job=${id}`);
  await signInOnPhone(page, RAVI);
  line.fateOf = (path) => (path.startsWith("/media?") ? "held" : "fine");
  await button(page, "Add payment, photo or details").click();
  await takePhoto(page);
  await button(page, "Save").click();
  await addPayment(page, "100.00");
  await expect.poll(() => officeHas(server, id)).toMatchObject({ amounts: ["100.00"], photos: 0 });
  await expect(sendingLine(page)).toHaveText("Sending 1 photo…");

  line.fateOf = () => "dropped";
  await addPayment(page, "250.00");
  await page.goto("about:blank");
  line.fateOf = () => "fine";
  const devtools = await context.newCDPSession(page);
  const registrationId = new Promise<string>((resolve) =>
    devtools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    ),
  );
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  await devtools.send("ServiceWorker.dispatchSyncEvent", {
    origin: line.url,
    registrationId: await registrationId,
    tag: "queue",
    lastChance: false,
  });
  await expect.poll(() => officeHas(server, id)).toMatchObject({ amounts: ["100.00", "250.00"], photos: 1 });
});

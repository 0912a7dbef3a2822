import { pathToFileURL } from "node:url";
import type { BrowserContext, Page } from "@playwright/test";
import { addDays, dayIn } from "@/lib/values/day";
import { instantAt } from "@/lib/values/instant";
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
import { startLine } from "./support/line";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

const ZONE = "Asia/Kolkata";
const EVENING = dayIn(ZONE, new Date());
const MORNING = addDays(EVENING, 1);
const at = (day: string, time: string) => Date.parse(instantAt(day, time, ZONE));
/** The phone believes that it is past midnight well before it is. */
const FAST_MS = 3 * 3_600_000;

withServer({
  NODE_OPTIONS: `--import=${pathToFileURL("e2e/support/shifted-clock.mjs")}`,
  CLOCK_STARTS_AT: String(at(EVENING, "22:00")),
});

const setPhoneClock = (context: BrowserContext, time: number) => context.clock.setSystemTime(time + FAST_MS);

async function tapStep(page: Page, name: string, state: string) {
  await button(page, name).click();
  await expect(page.getByRole("region", { name: "This visit" })).toContainText(state);
}

async function arrive(page: Page, customer: string) {
  await openJob(page, customer);
  await tapStep(page, "On my way", "On the way");
  await tapStep(page, "Reached", "Reached");
}

async function fillIn(page: Page, amount: string) {
  await button(page, "Finished").click();
  await field(page, "Work done").fill(`Repaired for ${amount}`);
  await field(page, "Amount collected (₹)").fill(amount);
  await takePhoto(page);
}

async function finish(page: Page, customer: string) {
  await button(page, "Finish job").click();
  await expect(page.getByRole("region", { name: "Done" })).toContainText(customer);
}

test("three jobs worked offline across midnight reach the office once, on their days, with no tap", async ({
  browser,
  page: office,
  server,
}) => {
  test.slow();
  const [ravi, sunil] = [
    await hire(server, "Ravi Das", "9830000001"),
    await hire(server, "Sunil Roy", "9830000002"),
  ];
  await addMasters(server);
  const ids = [];
  for (const name of ["Asha Sen", "Imran Ali", "Kavya Rao"])
    ids.push(await giveJob(server, ravi, name, { visitdate: EVENING }));
  const line = await startLine(server.url);
  const context = await browser.newContext({ baseURL: line.url, viewport: PHONE });
  await setPhoneClock(context, at(EVENING, "22:00"));
  let page = await context.newPage();
  await page.goto("/engineer");
  await signInOnPhone(page, "9830000001");
  await expect(page.getByRole("region", { name: "Today" }).getByRole("listitem")).toHaveCount(3);

  line.fateOf = () => "dropped";
  await context.setOffline(true);
  // Nothing may come from the browser's own cache, which a phone empties as it likes.
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await setPhoneClock(context, at(EVENING, "23:00"));
  await arrive(page, "Asha Sen");
  await fillIn(page, "500");
  await finish(page, "Asha Sen");
  await expect(page.getByText("Collected today")).toContainText("₹500.00");
  await expect(sendingLine(page)).toHaveText(
    "No signal. Waiting to go by itself: work on 1 job and 1 photo.",
  );
  await setPhoneClock(context, at(EVENING, "23:45"));
  await arrive(page, "Imran Ali");
  await fillIn(page, "700");
  await page.close();

  await server.restart({ signal: "SIGTERM", env: { CLOCK_STARTS_AT: String(at(MORNING, "08:00")) } });
  await server.api("PUT", `calldetails/update/${ids[2]}`, { body: { engineer: sunil, visitdate: MORNING } });

  await setPhoneClock(context, at(MORNING, "00:20"));
  page = await context.newPage();
  await page.goto("/engineer");
  await expect(page.getByRole("region", { name: "Done" })).toContainText("Asha Sen");
  await expect(page.getByRole("link", { name: /^Imran Ali/ })).toContainText("Typed, not saved");
  await openJob(page, "Imran Ali");
  await page.getByRole("button", { name: "Carry on" }).click();
  await expect(field(page, "Amount collected (₹)")).toHaveValue("700");
  await finish(page, "Imran Ali");
  await setPhoneClock(context, at(MORNING, "01:00"));
  await arrive(page, "Kavya Rao");
  await fillIn(page, "900");
  await finish(page, "Kavya Rao");
  await expect(page.getByText("Collected today")).toContainText("₹1,600.00");
  await expect(page.getByText("Cash to hand in")).toContainText("₹2,100.00");
  await expectAccessible(page);

  await setPhoneClock(context, at(MORNING, "08:00"));
  line.fateOf = () => "fine";
  await context.setOffline(false);
  await expectAllSent(page, 30_000);
  await expect(page.getByRole("group", { name: "With the office" })).toContainText(
    /Kavya Rao was taken off.*₹900.00/,
  );
  await expect(page.getByText("Cash to hand in")).toContainText("₹2,100.00");
  await expect(page.getByRole("main")).not.toContainText("Sunil");

  const read = async (route: string) => (await server.api("GET", route)).body.data;
  const near = (time: string | null) =>
    time &&
    new Date(Math.round(Date.parse(time) / 300_000) * 300_000).toLocaleTimeString("en-GB", {
      timeZone: ZONE,
      timeStyle: "short",
    });
  async function storyOf(id?: string) {
    const call = await read(`calldetails/get/${id}`);
    const visits: Record<string, string>[] = await read(`v1/calls/${id}/visits`);
    const paid: Record<string, string>[] = await read(`v1/calls/${id}/payments`);
    return [
      [call.jobStatus, call.gddate?.slice(0, 10) ?? null, call.workDone, call.service_images.length],
      visits.map((visit) => [
        visit.engineerId,
        visit.day,
        visit.state,
        ...[visit.onTheWayAt, visit.reachedAt].map((time) => near(time ?? null)),
      ]),
      paid.map(({ engineerId, amount, day }) => [engineerId, amount, day]),
    ];
  }
  expect(await storyOf(ids[0])).toEqual([
    ["Closed", EVENING, "Repaired for 500", 1],
    [[ravi, EVENING, "done", "23:00", "23:00"]],
    [[ravi, "500.00", EVENING]],
  ]);
  expect(await storyOf(ids[1])).toEqual([
    ["Closed", MORNING, "Repaired for 700", 1],
    [[ravi, EVENING, "done", "23:45", "23:45"]],
    [[ravi, "700.00", MORNING]],
  ]);
  expect(await storyOf(ids[2])).toEqual([
    ["Engineer Assigned", null, null, 1],
    [
      [ravi, EVENING, "moved", "01:00", "01:00"],
      [sunil, MORNING, "planned", null, null],
    ],
    [[ravi, "900.00", MORNING]],
  ]);

  await signIn(office);
  await office.goto("/admin/manage-calldetails");
  await button(office, "Late work: 1 waiting").click();
  await expect(office.getByRole("article")).toContainText(/Repaired for 900.*Took ₹900.00.*Finished/);
  await expectAccessible(office);
  await button(office, "Finish as Ravi Das's job").click();
  await expect(office.getByText("Nothing waits for a decision.")).toBeVisible();
  expect((await storyOf(ids[2]))[0]).toEqual(["Closed", MORNING, "Repaired for 900", 1]);
  await context.close();
  line.stop();
});

import { zoneAt } from "@/lib/testing/updates";
import { button, field } from "./support/call-form";
import { drop } from "./support/files";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer({ TIME_ZONE: zoneAt(10) });
test.describe.configure({ mode: "serial" });

const SAMPLES = "lib/testing/samples/portals";
const LEADER = { role: "teamLeader", login: "9830000009", password: "a leader's own phrase" };
const ALL_ROUNDER = "Pooja Pawar";

const region = (page, name) => page.getByRole("region", { name, exact: true });
const daysOf = (page, name) =>
  page
    .getByRole("row")
    .filter({ has: page.getByText(name, { exact: true }) })
    .getByRole("cell")
    .getByRole("button");
const panelOf = (page, name) => page.getByRole("region", { name: new RegExp(`^${name}, `) });
const cardsIn = (place) => place.getByRole("listitem");
const numberOf = (card) => card.getAttribute("aria-label");
const callOf = async (server, number) =>
  (await server.api("GET", `calldetails/get?number=${number}`)).body.data[0];
const engineerOf = async (server, number) => (await callOf(server, number)).engineer?.engineername;

async function openBoard(page) {
  await signIn(page);
  await page.goto("/admin/board", { waitUntil: "networkidle" });
}

async function visitsByDay(server) {
  const { data } = (await server.api("GET", "calldetails/get?limit=1000")).body;
  const days = data.flatMap(({ engineer, visitdate }) => (engineer ? visitdate : []));
  return [...new Set(days)].sort().map((day) => days.filter((each) => each === day).length);
}

test.beforeAll(async ({ server }) => {
  const body = { teamleadername: "Sunil Roy", phone: LEADER.login, password: LEADER.password };
  await server.api("POST", "teamleader", { body });
});

test("the morning's 400 calls are planned in five clicks, and the plan can be undone", async ({
  page,
  server,
}) => {
  test.setTimeout(120_000);
  await signIn(page);
  await page.goto("/admin/add-and-manage-engineer", { waitUntil: "networkidle" });
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import engineers").click();
  await (await chooser).setFiles(`${SAMPLES}/engineers.csv`);
  await page.getByRole("button", { name: /^Add 25 engineers/ }).click();
  await expect(page.getByRole("dialog").locator("code")).toHaveCount(25, { timeout: 60_000 });
  await expect(button(page, "Done")).toBeEnabled();

  await page.goto("/admin/manage-calldetails", { waitUntil: "networkidle" });
  await drop(
    page,
    ["lg.xlsx", "voltas.xlsx", "whirlpool.xls", "ifb.xls"].map((name) => `${SAMPLES}/${name}`),
  );
  await button(page, "Import 400 calls").click({ timeout: 30_000 });
  await button(page, "Close").click({ timeout: 30_000 });

  await page.evaluate(() => {
    window.clicks = 0;
    addEventListener("click", () => window.clicks++, true);
  });
  await page.getByRole("navigation").getByRole("button", { name: "Planning" }).click();
  await page.getByRole("link", { name: "Board", exact: true }).click();
  await expect(page.getByText("400 calls to plan")).toBeVisible();
  await page.mouse.move(700, 400);
  await button(page, "Plan the day").click();
  await expect(region(page, "Plan")).toContainText("400 visits proposed, not saved yet. 225 today, 175 on", {
    timeout: 30_000,
  });
  expect(await visitsByDay(server)).toEqual([]);
  await expectAccessible(page);
  await button(page, "Confirm plan").click();
  await expect(page.getByText("Booked 400 visits.")).toBeVisible();
  expect(await page.evaluate(() => window.clicks)).toBeLessThanOrEqual(5);
  expect(await visitsByDay(server)).toEqual([225, 175]);

  await page.reload({ waitUntil: "networkidle" });
  await button(page, "Undo plan").click();
  await button(page.getByRole("alertdialog"), "Undo plan").click();
  await expect(page.getByText("400 calls to plan")).toBeVisible();
  expect(await visitsByDay(server)).toEqual([]);
});

test("a plan is adjusted first, outlives a reload, and leaves a call that a colleague took", async ({
  page,
  server,
}) => {
  await openBoard(page);
  await button(page, "Plan the day").click();
  await expect(region(page, "Plan")).toContainText("400 visits proposed", { timeout: 30_000 });
  await daysOf(page, ALL_ROUNDER).first().click();
  const cards = cardsIn(panelOf(page, ALL_ROUNDER));
  const [dragged, taken] = [await numberOf(cards.first()), await numberOf(cards.last())];
  await cards.first().dragTo(daysOf(page, ALL_ROUNDER).nth(2));
  await button(page, "Undo").click();
  await expect(cards).toHaveCount(9);
  await cards.first().dragTo(daysOf(page, ALL_ROUNDER).nth(2));
  await page.reload({ waitUntil: "networkidle" });
  await expect(daysOf(page, ALL_ROUNDER).nth(2)).toHaveAccessibleName(/: 1\/9$/);
  expect(await engineerOf(server, dragged)).toBeUndefined();

  const { calldetailsId } = await callOf(server, taken);
  await server.api("PUT", `calldetails/update/${calldetailsId}`, { body: { jobStatus: "Cancelled" } });
  await expect(region(page, "Plan")).toContainText(/^399 visits proposed.* 1 booked or changed meanwhile/);
  await button(page, "Confirm plan").click();
  await expect(page.getByRole("list", { name: "Calls left" })).toHaveText(
    new RegExp(`^.+ Now: Cancelled.${taken}, \\w`),
  );
  expect(await visitsByDay(server)).toEqual([223, 175, 1]);
});

test("visits move by dragging and by keyboard, and a broken rule warns first", async ({ page, server }) => {
  await openBoard(page);
  await daysOf(page, ALL_ROUNDER).first().click();
  const cards = cardsIn(panelOf(page, ALL_ROUNDER));
  const dragged = await numberOf(cards.first());
  await cards.first().dragTo(daysOf(page, "Asha Patil").first());
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
    "Asha Patil would have more than 9",
  );
  await expectAccessible(page);
  await button(page, "Move anyway").click();
  await expect(page.getByText(/^Moved 1 call to Asha Patil/)).toBeVisible();
  expect(await engineerOf(server, dragged)).toBe("Asha Patil");
  await button(page, "Undo").click();
  await expect(cards).toHaveCount(7);
  expect(await engineerOf(server, dragged)).toBe(ALL_ROUNDER);

  await cards.first().getByRole("button").first().focus();
  for (const key of ["Space", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect(region(page, "Selected calls")).toContainText("2 selected");
  await daysOf(page, ALL_ROUNDER).first().focus();
  for (const key of ["ArrowRight", "ArrowRight", "m"]) await page.keyboard.press(key);
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
    "The customer may expect the visit",
  );
  await button(page, "Move anyway").press("Enter");
  await expect(page.getByText(`Moved 2 calls to ${ALL_ROUNDER}`)).toBeVisible();
  expect(await visitsByDay(server)).toEqual([221, 175, 3]);
});

test("marking leave offers to replan that day's visits", async ({ page, server }) => {
  await openBoard(page);
  await daysOf(page, ALL_ROUNDER).nth(2).click();
  const panel = panelOf(page, ALL_ROUNDER);
  const number = await numberOf(cardsIn(panel).first());
  await button(panel, `Menu of ${ALL_ROUNDER}`).click();
  await page.getByRole("menuitem", { name: "Mark leave…" }).click();
  await button(page, "Mark leave").click();
  await expect(page.getByRole("alertdialog")).toContainText("Replan 3 visits?");
  await button(page, "Replan").click();
  await button(page, "Confirm plan").click();
  await expect(page.getByText("Booked 3 visits.")).toBeVisible();
  await expect(panel).toContainText("On leave");
  expect(await engineerOf(server, number)).not.toBe(ALL_ROUNDER);
  expect(await visitsByDay(server)).toEqual([221, 175, 3]);
});

test("on a full day, the visits of an engineer who is away get other days", async ({ page, server }) => {
  await openBoard(page);
  await daysOf(page, "Asha Patil").first().click();
  await button(panelOf(page, "Asha Patil"), "Menu of Asha Patil").click();
  await page.getByRole("menuitem", { name: "Mark leave…" }).click();
  await button(page, "Mark leave").click();
  await button(page, "Replan").click();
  await page.getByRole("button", { name: /^Find other days for \d/ }).click();
  await expect(region(page, "Plan")).toContainText("9 visits proposed");
  await button(page, "Confirm plan").click();
  await expect(page.getByText("Booked 9 visits.")).toBeVisible();
  await expect(cardsIn(panelOf(page, "Asha Patil"))).toHaveCount(0);
  expect((await visitsByDay(server))[0]).toBeLessThan(221);
});

test("what a team leader does on his phone appears on the admin's board by itself", async ({
  page,
  browser,
  server,
}) => {
  await openBoard(page);
  await button(page, "One day").click();
  const phone = await browser.newPage({ viewport: PHONE, baseURL: server.url });
  await signIn(phone, LEADER);
  await phone.goto("/teamleader/board/1", { waitUntil: "networkidle" });
  await daysOf(phone, ALL_ROUNDER).first().click();
  const cards = cardsIn(panelOf(phone, ALL_ROUNDER));
  const [started, moved] = [await numberOf(cards.first()), await numberOf(cards.last())];
  await button(phone, `Menu of ${started}`).click();
  await phone.getByRole("menuitem", { name: "Mark “On the way”" }).click();
  await button(phone, `Menu of ${moved}`).click();
  await phone.getByRole("menuitem", { name: "Move…" }).click();
  await field(phone, "Engineer").click();
  await phone.getByRole("option", { name: "No engineer" }).click();
  await button(phone, "Move").click();
  await expect(phone.getByText("Moved 1 call to the tray.")).toBeVisible();
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await phone.close();

  await expect(cardsIn(region(page, "Tray"))).toHaveAccessibleName(moved, { timeout: 20_000 });
  await expect(cardsIn(region(page, ALL_ROUNDER)).first()).toContainText(/On the way \d\d:\d\d/);
});

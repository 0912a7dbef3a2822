import { button, field } from "./support/call-form";
import { addCall, addMasters, dumpFile, uploadDump } from "./support/records";
import { expect, expectAccessible, signIn, test, withServer } from "./support/test";

withServer();
test.describe.configure({ mode: "serial" });

const LIST = "/admin/manage-calldetails";
const WAITING = { jobStatus: "Open", engineer: null };
const selected = (page) => page.getByRole("region", { name: "Selected calls" }).getByRole("status");
const tick = (page, number) => page.getByRole("checkbox", { name: `Select ${number}`, exact: true }).click();

async function openList(page, query) {
  await signIn(page);
  await page.goto(`${LIST}?${query}`, { waitUntil: "networkidle" });
}

async function dispatchTo(page, engineer) {
  await button(page, "Dispatch").click();
  await field(page.getByRole("dialog"), "Engineer").click();
  await page.getByRole("option", { name: engineer }).click();
  await page.getByRole("button", { name: /^Update \d+ calls?$/ }).click();
}

async function engineersOf(server, number) {
  const { body } = await server.api("GET", `calldetails/get?limit=100&number=${number}`);
  return Object.fromEntries(body.data.map((call) => [call.callNumber, call.engineer?.engineername ?? null]));
}

test.beforeAll(async ({ server }) => {
  await addMasters(server);
  const imran = { engineername: "Imran Ali", engineerMobilenumber: "9830000002", password: "another phrase" };
  await server.api("POST", "enginnerdetails/create", { body: imran });
});

test("the second of two dispatchers is told what has changed, and chooses", async ({
  page,
  context,
  server,
}) => {
  for (const number of [1, 2, 3, 4]) await addCall(server, number, WAITING);
  const [second, third] = [await context.newPage(), await context.newPage()];
  for (const [each, numbers] of [
    [page, ["C-1", "C-2"]],
    [second, ["C-1", "C-2", "C-3"]],
    [third, ["C-2", "C-4"]],
  ]) {
    await openList(each, "noEngineer=true");
    for (const number of numbers) await tick(each, number);
  }
  await dispatchTo(page, "Ravi Das");
  await expect(page.getByText("Updated 2 calls.")).toBeVisible();

  await dispatchTo(second, "Imran Ali");
  await expect(second.getByRole("dialog").getByRole("alert")).toHaveText(/^2 calls have changed/);
  await expect(second.getByRole("list", { name: "Changed calls" }).getByRole("listitem")).toHaveText([
    /^C-1: Ravi Das, Engineer Assigned \(by .+\)$/,
    /^C-2: Ravi Das/,
  ]);
  await expect(button(second, "Update only the other 1")).toBeFocused();
  await expectAccessible(second);
  await button(second, "Update only the other 1").click();
  await expect(second.getByText("Updated 1 call.")).toBeVisible();

  await dispatchTo(third, "Imran Ali");
  await button(third, "Overwrite, and update all 2").click();
  await expect(third.getByText("Updated 2 calls.")).toBeVisible();
  expect(await engineersOf(server, "C-")).toEqual({
    "C-1": "Ravi Das",
    "C-2": "Imran Ali",
    "C-3": "Imran Ali",
    "C-4": "Imran Ali",
  });
});

test("says when finished or cancelled calls are selected, and can leave them out", async ({
  page,
  server,
}) => {
  for (const [at, jobStatus] of ["Closed", "Closed", "Cancelled", "Open"].entries()) {
    await addCall(server, 10 + at, { callNumber: `M-${at}`, jobStatus, engineer: null });
  }
  await openList(page, "search=M-");
  await page.getByRole("checkbox", { name: "Select this page" }).click();
  await button(page, "Dispatch").click();
  await expect(page.getByText("The selection has 2 finished calls and 1 cancelled call.")).toBeVisible();
  await button(page, "Keep only the 1 open call").click();
  await expect(page.getByRole("dialog", { name: "Dispatch 1 call" })).not.toContainText("The selection has");

  await field(page.getByRole("dialog"), "Visit Date").fill("3/4/2062");
  await page.keyboard.press("ControlOrMeta+s");
  await expect(page.getByRole("alertdialog")).toContainText("Visit Date is more than a year ahead");
  await button(page, "Save anyway").click();
  await expect(page.getByText("Updated 1 call.")).toBeVisible();
});

test("Select all starts from a current list, and one row can be unticked", async ({ page, server }) => {
  await uploadDump(server, dumpFile(server, 80));
  await openList(page, "search=D-");
  await tick(page, "D-79");
  await addCall(server, 20, { ...WAITING, callNumber: "D-80" });
  await button(page, "Select all 80").click();
  await expect(page.getByText("The list is now up to date")).toBeVisible();

  await tick(page, "D-79");
  await button(page, "Select all 81").click();
  await expect(selected(page)).toHaveText("81 selected");
  await tick(page, "D-78");
  await expect(selected(page)).toHaveText("80 selected");
  await dispatchTo(page, "Ravi Das");
  await expect(page.getByText("Updated 80 calls.")).toBeVisible();
  const engineers = Object.entries(await engineersOf(server, "D-"));
  expect(engineers.filter(([, name]) => name !== "Ravi Das")).toEqual([["D-78", null]]);
});

import fs from "node:fs";
import { button, choose, field, fillCall } from "./support/call-form";
import { saveAndLoseReply } from "./support/lost-reply";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer();
test.describe.configure({ mode: "serial" });
test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const LEADER = { role: "teamLeader", login: "9100000101", password: "a long phrase" };
const PART_TWO = /7391|commission(ow|iw|Date)"|serviceCha[nr]ge|totalAmount|amountReceived/i;
const rows = (page) => page.getByRole("table", { name: "Calls" }).locator("tbody tr");
let leaderId;
let otherId;
let callId;

test("an admin sets up the desk", async ({ server }) => {
  const addLeader = async (teamleadername, phone) => {
    const body = { teamleadername, phone, password: LEADER.password, designation: "North desk" };
    return (await server.api("POST", "teamleader", { body })).body.teamleader.teamleaderId;
  };
  leaderId = await addLeader("Sabina Yasmin", LEADER.login);
  otherId = await addLeader("Partha Sen", "9100000102");
  const engineer = {
    engineername: "Raju Mahato",
    engineerMobilenumber: "9100000201",
    password: "another phrase",
  };
  await server.api("POST", "enginnerdetails/create", { body: engineer });
  const body = new FormData();
  body.set("file", new File([fs.readFileSync("lib/testing/samples/calls-clean.csv")], "calls.csv"));
  [callId] = (await server.api("POST", "calldetails/uploadexcel", { body })).body.createdBusinesses;
  const figures = { serviceChange: 7391, commissionow: 7391 };
  expect((await server.api("PUT", `calldetails/part2/${callId}`, { body: figures })).status).toBe(200);
});

test("a team leader logs a call, finds it under Mine, and copies the lead", async ({ page }) => {
  await signIn(page, LEADER);
  await page.goto("/");
  await expect(page).toHaveURL(`/teamleader/dashboard/${leaderId}`);
  await expect(page.getByRole("banner")).toContainText("North desk");
  await expect(rows(page).first()).toContainText("16/04/2026");
  await expect(page.getByRole("button", { name: /Delete|Import|Export|Missmatched|Bin/ })).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Search").click();
  await expect(page.getByRole("option", { name: "Call Requests" })).toBeVisible();
  await expect(page.getByRole("option", { name: /Evening cash|Backups/ })).toHaveCount(0);
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Add Call", exact: true }).click();
  await fillCall(page, {
    "Call Number": "TL-1",
    "Brand Name": "LG",
    "Customer Name": "Nasreen Dutta",
    "Contact Number": "9000000044",
    "Product Name": "Microwave",
    "Warranty Terms": "AMC",
    "Service Type": "Demo",
    "Closer Code": "4821",
  });
  await expect(page.getByRole("radio")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Submit").click();
  await button(page, "Mine").click();
  await expect(rows(page)).toHaveCount(1);
  await button(page, "Copy lead").click();
  await expect(page.getByText("Lead copied to clipboard")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    "Call No: TL-1\nCustomer: Nasreen Dutta\nMobile: 9000000044\nBrand: LG\nProduct: Microwave\nWarranty: AMC\nService Type: Demo",
  );
  await page.setViewportSize(PHONE);
  await expectAccessible(page);
});

test("dispatches a pasted column of call numbers in one step", async ({ page }) => {
  await signIn(page, LEADER);
  await page.goto(`/teamleader/dashboard/${leaderId}`, { waitUntil: "networkidle" });
  async function paste(text: string) {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.getByRole("searchbox").press("ControlOrMeta+v");
  }
  const unknown = Array.from({ length: 4997 }, (_, n) => `RNP2604030${n}`);
  const column = `dk-5001\r\nDK-5002\r\nLG-77011\r\n${unknown.join("\r\n")}\r\n`;
  await paste(`${column}One too many`);
  await expect(page.getByText("That is 5,001 numbers. Paste at most 5,000 numbers at a time.")).toBeVisible();
  await paste(unknown.join(", "));
  await expect(page.getByText("To find many numbers, paste them one to a line.")).toBeVisible();
  await paste("9830011111, 9830022222\t9830033333");
  await expect(page.getByText("3 pasted numbers")).toBeVisible();
  await paste(column);
  await expect(rows(page)).toHaveCount(3);
  await page.reload({ waitUntil: "networkidle" });
  await expect(page.getByText("5,000 pasted numbers")).toBeVisible();
  await rows(page).first().getByRole("checkbox").click();
  await button(page, "Select all 3").click();
  await button(page, "Dispatch").click();
  const dialog = page.getByRole("dialog", { name: "Dispatch 3 calls" });
  await field(dialog, "Visit Date").fill("2026-05-04");
  await field(dialog, "Engineer").click();
  await page.getByRole("option", { name: "Raju Mahato 0 open · 0 visits" }).click();
  await expectAccessible(page);
  await button(page, "Update 3 calls").click();
  await expect(rows(page).filter({ hasText: /04\/05\/2026.*Raju Mahato/ })).toHaveCount(3);
  await expect(rows(page).filter({ hasText: "Engineer Assigned" })).toHaveCount(2);

  await rows(page).first().getByRole("link", { name: "Edit" }).click();
  await expect(field(page, "Visit Date")).toHaveValue("2026-05-04");
  await field(page, "Engineer").click();
  await expect(page.getByRole("option", { name: "Raju Mahato 3 open · 3 visits" })).toBeVisible();
});

test("no Part II figure reaches a team leader, and their save changes none", async ({ page, server }) => {
  await signIn(page, LEADER);
  const edit = `/teamleader/edit-calldetails/${leaderId}/${callId}`;
  const viewData = `/screen/viewCall?input=${JSON.stringify({ id: callId })}`;
  for (const url of [`/teamleader/dashboard/${leaderId}`, edit, viewData]) {
    const reply = await (await page.request.get(url)).text();
    expect(reply).toContain("VT-26001");
    expect(reply.replace(/\/_next\/[^"\\]+|static\/[^"\\]+/g, "")).not.toMatch(PART_TWO);
  }
  await page.goto(edit);
  await choose(page, "Job Status", "Part Pending");
  await button(page, "Submit").click();
  await expect(page).toHaveURL(`/teamleader/dashboard/${leaderId}`);
  expect((await server.api("GET", `calldetails/get/${callId}`)).body.data).toMatchObject({
    jobStatus: "Part Pending",
    serviceChange: "7391.00",
  });
});

test("follows a visit from the call's view, and leaves a note that waits for the admin", async ({
  page,
  server,
}) => {
  const region = (name) => page.getByRole("region", { name, exact: true });
  const body = {
    engineer: "1",
    visitdate: "2026-04-21",
    jobStatus: "Engineer Assigned",
    workDone: "Cleaned the coil",
  };
  await server.api("PUT", `calldetails/update/${callId}`, { body });
  await signIn(page, LEADER);
  await page.goto(`/teamleader/dashboard/${leaderId}?call=${callId}`);
  await expect(region("Visit").getByRole("link").first()).toHaveAttribute("href", "tel:9100000201");
  await expect(region("Visit")).toContainText("The day has passed with nothing recorded.");
  await expect(region("History")).toContainText("booked Raju Mahato for 21/04/2026");
  await expect(region("Visit").getByRole("link", { name: "Plan it on the board" })).toBeVisible();
  // The second tap lands on Reached, which has taken the first one's place.
  await button(page, "On the way").dblclick({ delay: 150 });
  await expect(region("Visit").locator("[aria-current]")).toHaveText(/On the way \d\d:\d\d/);
  // Not typed: its dash has no key, and would be lost while the list loads.
  await field(page, "Time slot").click();
  await page.getByRole("option", { name: "15:00–17:00" }).click();
  await button(page, "Done").click();
  await expect(region("Job")).toContainText("Closed");
  await button(page, "Take back").click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Take back" }).click();
  await expect(region("Job")).toContainText("Engineer Assigned");

  await field(page, "Note").fill("May I waive the charge?");
  await field(page, "For a colleague").click();
  await page.getByRole("option", { name: "(admin)" }).click();
  await saveAndLoseReply(page, "Add note", "**/teamleader/**");
  await page.reload();
  await expect(field(page, "Note")).toHaveValue("May I waive the charge?");
  await field(page, "Note").press("Control+Enter");
  await expect(field(page, "Note")).toBeEmpty();
  await expect(region("History").getByText("May I waive the charge?")).toHaveCount(1);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Job sheet" }).click();
  await expect(page.getByRole("article")).toContainText("Cleaned the coil");
  await expect(page.getByRole("article")).not.toContainText("waive");

  await signIn(page);
  await page.goto("/admin/manage-calldetails");
  await button(page, "Notes for you: 1 waiting").click();
  await page.getByRole("link", { name: /May I waive/ }).click();
  await expect(region("History")).toContainText("Waiting for you");
  await page.keyboard.press("Escape");
  await button(page, "Notes for you: 1 waiting").click();
  await page.getByRole("button", { name: /^Done:/ }).click();
  await expect(button(page, "Notes for you")).toBeVisible();
});

test("another leader's address and the admin's pages are refused", async ({ page }) => {
  await signIn(page, LEADER);
  for (const url of [
    `/teamleader/dashboard/${otherId}`,
    `/teamleader/add-calldetails/${otherId}`,
    `/teamleader/edit-calldetails/${otherId}/${callId}`,
    `/admin/call-details/part2/${callId}`,
  ]) {
    await page.goto(url);
    await expect(page).toHaveURL(`/teamleader/dashboard/${leaderId}`);
  }
});

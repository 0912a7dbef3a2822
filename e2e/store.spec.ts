import type { Page } from "@playwright/test";
import { button, field } from "./support/call-form";
import { saveAndLoseReply } from "./support/lost-reply";
import { addMasters } from "./support/records";
import { collectedAsCash, seed } from "./support/seed";
import { expect, expectAccessible, signIn, test, withServer } from "./support/test";

withServer();

test.describe.configure({ mode: "serial" });

const LEADER = { role: "teamLeader", login: "9100000101", password: "a long phrase" };

test.beforeAll(async ({ server }) => {
  await addMasters(server);
  const body = {
    teamleadername: "Mita Sen",
    phone: LEADER.login,
    password: LEADER.password,
    designation: "Counter",
  };
  expect((await server.api("POST", "teamleader", { body })).status).toBe(201);
  await seed(
    server,
    `
    insert into parts (code, name, brand_id, unit, returnable) values
      ('FM-104', 'Fan motor', 1, 'pcs', true), ('CAP-25', 'Capacitor', null, 'pcs', false);
    insert into calls (call_number, customer_name, contact_number, collected, job_status_id,
      engineer_id, call_date, closed, brand_id, product_id, warranty_id, service_type_id)
    select *, 1, current_date, false, 1, 1, 1, 1 from (values
      ('C-1', 'Asha Banerjee', '9000000001', null, 3), ('C-2', 'Imran Ali', '9000000002', null, 3),
      ('C-3', 'Joy Paul', '9000000003', 350, 2)
    ) jobs;
    insert into part_lines (call_id, part_id, words, quantity, state, asked_by_name, day) values
      (1, null, 'outdoor fan', 1, 'requested', 'Ravi Das', current_date - 2),
      (2, 1, null, 1, 'requested', 'Ravi Das', current_date - 1)${collectedAsCash()}`,
  );
});

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** All the keys are on their way before the page has handled the first, as a scanner's are. */
async function scan(page: Page, ...codes: string[]) {
  await Promise.all(codes.flatMap((code) => [...code, "Enter"]).map((key) => page.keyboard.press(key)));
}

const row = (page: Page, name: string) => page.getByRole("listitem", { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole("tab", { name });

test("the storekeeper names, orders, receives and issues by keyboard and scanner", async ({ page }) => {
  await signIn(page);
  await page.goto("/admin/store", { waitUntil: "networkidle" });
  const dialog = page.getByRole("dialog");
  await expectAccessible(page);

  await press(page, "ArrowDown", "Enter");
  await expect(dialog).toContainText("needs “outdoor fan”");
  await page.keyboard.type("motor");
  await expect(page.getByRole("option", { name: "Fan motor" })).toBeVisible();
  await expectAccessible(page);
  await press(page, "Enter", "Control+s");
  await expect(row(page, "Fan motor × 1 for C-1")).toBeFocused();

  await press(page, "Space", "ArrowDown", "Space", "Enter");
  await expect(field(page, "Brand's order number")).toBeFocused();
  await scan(page, "SO-771");
  await field(page, "Expected on").fill("2025-01-01");
  await expect(field(page, "Brand's order number")).toHaveValue("SO-771");
  await press(page, "Control+s");
  await expect(tab(page, "Awaited")).toContainText("2 late");

  // With the focus on a button, a scan finds the part and presses nothing.
  await expect(dialog).toBeHidden();
  await button(page, "Receive a delivery").focus();
  await scan(page, "FM-104");
  await expect(page).toHaveURL(/list=awaited/);
  await expect(field(page, "Find in the queue")).toHaveValue("FM-104");
  await expect(dialog).toBeHidden();

  // An Enter that follows a scan within 90 ms is the scanner's own, and presses nothing.
  await page.waitForTimeout(150);
  await button(page, "Receive a delivery").press("Enter");
  await expect(field(page, "Scan or search a part")).toBeFocused();
  // The first code is answered last. The third is only the start of a code.
  await page.route(/searchParts.*CAP-25/, (route) => setTimeout(() => route.continue(), 300), { times: 1 });
  await scan(page, "CAP-25", "FM-104", "FM-10", "CAP-25");
  await expect(field(page, "Quantity of Capacitor")).toHaveValue("2");
  await expect(dialog.getByRole("listitem")).toContainText(["Capacitor", "Fan motor"]);
  await expect(dialog.getByRole("alert")).toContainText("No part has the code FM-10.");
  await expect(field(page, "Set aside Fan motor × 1 for C-1")).toBeChecked();
  await expect(field(page, "Set aside Fan motor × 1 for C-2")).not.toBeChecked();
  await field(page, "Quantity of Capacitor").focus();
  await scan(page, "FM-104");
  await expect(field(page, "Set aside Fan motor × 1 for C-2")).toBeChecked();
  await expect(field(page, "Quantity of Capacitor")).toHaveValue("2");
  await expect(dialog.getByRole("radio", { name: "Brand's" })).toBeChecked();
  await expectAccessible(page);
  await saveAndLoseReply(page, "Receive 2 parts");
  await press(page, "Control+s");
  await expect(page.getByText("This was already recorded")).toBeVisible();
  await expect(dialog.getByText("Has all its parts")).toHaveCount(2);
  await press(page, "Escape");
  await expect(button(page, "Receive a delivery")).toBeFocused();

  await press(page, "/", "Enter", "ArrowDown");
  await expect(row(page, "Fan motor × 1 for C-1")).toBeFocused();
  await press(page, "Enter");
  await expect(row(page, "Fan motor × 1 for C-2")).toBeFocused();

  await button(page, "At the counter: Ravi Das").press("Enter");
  await expect(field(dialog, "Fan motor × 1 for C-2")).toBeVisible();
  await scan(page, "FM-104", "CAP-25", "CAP-25", "CAP-25");
  await expect(field(page, "Quantity of Capacitor")).toHaveValue("3");
  await press(page, "Control+s");
  // The delivery that was sent twice came once.
  await expect(dialog.getByRole("alert")).toContainText("3 wanted, and the store has 2");
  await field(page, "Quantity of Capacitor").fill("2");
  await expectAccessible(page);
  await press(page, "Control+s");
  await expect(dialog).toContainText("2 spare in his bag");
  await press(page, "Escape");
  await expect(tab(page, "To issue")).toHaveText("To issue 0");
});

test("the View asks for a part and records a fit, which the job sheet lists", async ({ page }) => {
  await signIn(page);
  await page.goto("/admin/manage-calldetails?call=1");
  const parts = page.getByRole("region", { name: "Parts" });
  await expect(parts).toContainText("With Ravi Das");
  await button(page, "Record the fit: Fan motor × 1").click();
  await button(page, "Record the fit").click();
  await expect(parts).toContainText("Defective: with the engineer");

  await button(page, "Ask for a part").click();
  await field(page, "Or describe it").fill("drain pipe");
  await button(page, "Ask").click();
  await expect(page.locator("tbody tr", { hasText: "C-1" })).toContainText("Part Pending");
  await expect(page.getByRole("region", { name: "History" })).toContainText("drain pipe");
  await expectAccessible(page);
  await button(page, "More: drain pipe × 1").click();
  await page.getByRole("menuitem", { name: "Not needed" }).click();
  await expect(parts).toContainText("Not needed");

  await page.goto("/admin/job-sheet/1");
  await expect(page.getByText("Fan motor × 1 (FM-104)")).toBeVisible();
});

test("the evening visit shows cash and parts to those with each duty", async ({ page, server }) => {
  const sheet = page.getByRole("dialog");
  const defective = field(page, "Defective Fan motor of C-1");
  const openWith = async (duties: string[], address: string) => {
    await server.api("PUT", "teamleader/1", { body: { duties } });
    await page.goto(address, { waitUntil: "networkidle" });
  };
  await signIn(page, LEADER);

  await openWith(["cash"], "/admin/settlements");
  await button(page, "Start settling").click();
  await expect(field(page, "Amount for C-3")).toBeVisible();
  await expect(page.getByText(/to take back/i)).toHaveCount(0);

  await openWith(["store"], "/admin/store?engineer=1");
  await expect(defective).toBeVisible();
  await expect(page.getByText("₹")).toHaveCount(0);

  await openWith(["cash", "store"], "/admin/settlements");
  await button(page, "Start settling").click();
  await expect(defective).toBeVisible();
  await expect(field(page, "Tick all")).toBeFocused();
  await expectAccessible(page);
  await press(page, "Space", "Enter");
  await expect(field(page, "Tick all that he owes")).toBeFocused();

  // He owes no cash now, and is still to be settled.
  await press(page, "Escape");
  await button(page, "Settle: Ravi Das").click();
  await expect(field(page, "Tick all that he owes")).toBeFocused();
  await scan(page, "FM-104", "CAP-25");
  await expect(defective).toBeChecked();
  await expect(field(page, "Spare Capacitor brought back")).toHaveValue("1");
  await saveAndLoseReply(page, "Take back (2)");
  await button(page, "Take back (2)").click();
  await expect(sheet).toContainText("He owes no unused part and no defective.");
  await expect(sheet).toContainText("1 spare in his bag");
});

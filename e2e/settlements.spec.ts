import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { read, utils } from "xlsx";
import { button, field } from "./support/call-form";
import { expectAllSent } from "./support/engineer";
import { saveAndLoseReply } from "./support/lost-reply";
import { RAVI } from "./support/records";
import { collectedAsCash, seed } from "./support/seed";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer();

test.beforeAll(async ({ server }) => {
  const body = {
    engineername: "Ravi Das",
    engineerMobilenumber: RAVI.login,
    engineerCity: "Kolkata",
    password: RAVI.password,
  };
  expect((await server.api("POST", "enginnerdetails/create", { body })).status).toBe(201);
  await seed(
    server,
    `
    insert into brands (name) values ('Voltas');
    insert into products (name) values ('Split AC');
    insert into calls (call_number, customer_name, contact_number, engineer_id, collected, commission_ow,
      call_date, job_status_id, closed, brand_id, product_id, warranty_id, service_type_id)
    select *, date '2025-06-01', 2, false, 1, 1, 2, 1 from (values
      ('C-1', 'Asha Banerjee', '9000000001', 1, null, 100), ('C-2', 'Imran Ali', '9000000002', 1, null, 150),
      ('C-3', 'Mita Sen', '9000000003', 1, null, 200), ('C-4', 'Joy Paul', '9000000004', null, 350, null)
    ) jobs${collectedAsCash()}`,
  );
});

async function collect(phone: Page, id: number, amount: string) {
  await phone.goto(`/engineer?job=${id}`);
  await button(phone, "Finished").click();
  await field(phone, "Amount collected (₹)").fill(amount);
  await button(phone, "Finish job").click();
  await expect(phone.getByRole("region", { name: "Done" }).getByRole("listitem")).toHaveCount(id);
  await expectAllSent(phone);
}

test("three jobs are collected, one is handed in short, and commission is paid", async ({
  page,
  browser,
  server,
}) => {
  const phone = await browser.newPage({ baseURL: server.url, viewport: PHONE });
  await signIn(phone, RAVI);
  for (const [index, amount] of ["500", "1250.50", "800"].entries()) await collect(phone, index + 1, amount);
  await phone.close();

  await signIn(page);
  await page.goto("/admin/dashboard");
  await page.getByRole("button", { name: "Money" }).click();
  await page.getByRole("link", { name: "Evening cash" }).click();
  const ravi = page.getByRole("table", { name: "Cash by engineer" }).getByRole("row", { name: /Ravi Das/ });
  await expect(ravi).toContainText("₹2,550.50");
  await expectAccessible(page);

  await button(page, "Start settling").click();
  const sheet = page.getByRole("dialog");
  const tickAll = sheet.getByRole("checkbox", { name: "Tick all" });
  await expect(tickAll).toBeFocused();
  await page.keyboard.press("Space");
  await sheet.getByLabel("Amount for C-3").fill("900");
  await page.keyboard.press("Enter");
  await expect(sheet.getByRole("alert")).toHaveText("C-3: Only ₹800.00 is due");
  await sheet.getByRole("button", { name: "change how C-2 was paid" }).click();
  await sheet.getByLabel("Amount for C-3").fill("500+100");
  await expect(sheet).toContainText("Short by ₹200.00");
  await expect(button(page, "Confirm ₹2,350.50")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Enter");

  await expect(sheet.getByRole("heading")).toHaveText("No engineer");
  await expect(sheet.getByLabel("Amount for C-4")).toBeVisible();
  await expect(tickAll).toBeFocused();
  await page.keyboard.press("Space");
  await page.keyboard.press("Enter");
  await expect(sheet).toBeHidden();
  await expect(page.getByText("UPI taken in").locator("..")).toContainText("₹1,250.50");
  await expect(page.getByText("Still with engineers").locator("..")).toContainText("₹200.00");

  await button(page, "Ledger: No engineer").click();
  await button(page, "Reverse").click();
  await saveAndLoseReply(page, "Yes");
  await button(page, "Yes").click();
  await expect(page.getByText("Already recorded.")).toBeVisible();
  await expect(page.getByText("Could not reach the server")).toBeHidden({ timeout: 2000 });
  await expect(sheet.getByRole("listitem")).toContainText(["-₹350.00", "reversed"]);
  await expect(sheet).toContainText("₹350.00 still to hand in");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await ravi.getByRole("link", { name: "1 call" }).click();
  await expect(page.getByText("Cash outstanding")).toBeVisible();
  await button(page, "Delete").click();
  await expect(page.getByRole("alertdialog")).toContainText(
    "₹200.00 collected on this call has not been handed in by Ravi Das",
  );

  await page.goto("/admin/manage-calldetails?mismatched=true");
  await expect(page.locator("tbody tr")).toHaveText([/C-3/]);
  await button(page, "View").click();
  await expect(sheet).toContainText("recorded a hand-in of ₹600.00 (Cash)");

  await page.goto("/admin/commissions?engineerId=1");
  for (const call of ["C-1", "C-2", "C-3"])
    await page.getByRole("checkbox", { name: `Select ${call}` }).click();
  await button(page, "Pay (3)").click();
  await button(page, "Pay ₹450.00").click();
  await expect(page.getByText("Paid ₹450.00 to Ravi Das")).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export to Excel").click(),
  ]);
  const { Sheets } = read(await readFile(await download.path()));
  const lines = utils.sheet_to_json(Sheets["Commission statement"]);
  expect(lines).toHaveLength(4);
  expect(lines.at(-1)).toMatchObject({ "Call Number": "TOTAL", "Commission OW": 450 });
});

test("an engineer's cash for a contract is handed in, and the day book leads to the contract", async ({
  page,
  server,
}) => {
  await seed(
    server,
    `insert into contracts (mobile, name, brand_id, product_id, starts_on, ends_on, price, parts_covered, sold_on, sold_by_name)
    values ('9000000009', 'Rina Bose', 1, 1, '2025-06-01', '2026-05-31', 2400, false, '2025-06-01', 'Ravi Das')`,
  );
  const body = { key: "amc", amount: 2400, method: "cash", engineerId: 1 };
  expect((await server.api("POST", "v1/contracts/1/payments", { body })).status).toBe(201);

  await signIn(page);
  await page.goto("/admin/settlements");
  await button(page, "Settle: Ravi Das").click();
  await page.getByRole("checkbox", { name: "AMC-00001 handed in" }).click();
  await button(page, "Confirm ₹2,400.00").click();
  await expect(page.getByText("Received ₹2,400.00 on 1 contract")).toBeVisible();

  await page.goto("/admin/day-book");
  await page
    .getByRole("row", { name: /^Hand-in/ })
    .getByRole("link", { name: "AMC-00001" })
    .click();
  await expect(page.getByRole("region", { name: "Payments" })).toContainText("Handed in");
});

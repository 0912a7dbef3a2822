import { button, field } from "./support/call-form";
import { saveAndLoseReply } from "./support/lost-reply";
import {
  billsOf,
  invoiceDialog,
  issueCreditNote,
  issueFrom,
  issueInvoice,
  openBills,
  pickFor,
} from "./support/office-bills";
import { collectedAsCash, seed } from "./support/seed";
import { setUpBilling } from "./support/set-up-billing";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer();

// Calls 1 to 3 are the customer's to pay, and 2 and 3 are paid. 4 and 5 are the brand's, and 5 has no charge yet.
const CALLS = `
  insert into brands (id, name) values (901, 'Voltas');
  insert into products (id, name) values (901, 'Split AC');
  insert into engineers (id, name, phone, password_hash) values (901, 'Raju', '9000000001', 'none');
  insert into calls (call_number, call_date, gd_date, customer_name, contact_number, brand_id, product_id,
    engineer_id, warranty_id, service_type_id, job_status_id, closed, collected, service_charge)
  select 'B-' || n, '2025-03-01', '2025-03-02', 'আশা সেন ' || n, 9100000000 + n, 901, 901, 901,
    (select min(id) from warranties where brand_pays = (n > 3)), (select min(id) from service_types),
    (select id from job_statuses where name = 'Closed'), true, case when n in (2, 3) then 590 end, case n when 4 then 1000 end
  from generate_series(1, 5) n order by n
  ${collectedAsCash()}`;

test.describe.configure({ mode: "serial" });

test("the office estimates, bills, corrects and is paid on a call", async ({ page, server }) => {
  await signIn(page);
  await page.goto("/admin/bills");
  await expect(page.getByRole("link", { name: "Set up billing" })).toBeVisible();
  await seed(server, CALLS);
  const series = {
    invoice: { pattern: "INV/####" },
    brand: { pattern: "BR/####" },
    creditNote: { pattern: "CN/####" },
  };
  await setUpBilling(
    server,
    { "Gas charging": 2000 },
    { visitingCharge: 300, startDay: "2025-01-01", series },
  );
  await openBills(page, 1);
  const bills = billsOf(page);
  const line = (number: number) => page.getByRole("group", { name: `Line ${number}` });

  await button(page, "Make estimate").click();
  await button(page, "Save estimate").click();
  await expect(page.getByText("Add at least one line")).toBeVisible();
  await page.keyboard.type("gas");
  await page.getByRole("option", { name: /Gas charging/ }).click();
  await button(page, "Other part").click();
  await page.keyboard.type("Copper pipe");
  await expect(field(line(2), "HSN or SAC")).toHaveValue("84159000");
  await page.keyboard.press("Control+s");
  await expect(field(line(2), "Price")).toBeFocused();
  await page.keyboard.type("250*2");
  await expectAccessible(page);
  await page.keyboard.press("Control+s");
  await expect(bills).toContainText(/Waiting for approval.*₹2,950.00.*Visiting charge ₹300.00/);
  await expect(bills.getByRole("link", { name: "WhatsApp estimate 1" })).toHaveAttribute(
    "href",
    /^https:\/\/wa.me\/919100000001\?text=.*http.*estimate%2F[\da-f]{32}$/,
  );
  await button(page, "Mark approved: estimate 1").click();
  await expect(bills).toContainText("as recorded by");

  await button(page, "New invoice").click();
  await field(line(2), "Price").fill("600");
  await expect(invoiceDialog(page)).toContainText("more than the ₹2,950.00 that the customer approved");
  await saveAndLoseReply(page, "Issue invoice for ₹3,068.00");
  expect(await issueFrom(page, invoiceDialog(page), "₹3,068.00")).toBe("INV/0001");

  await pickFor(page, "INV/0001", "Cancel the invoice");
  await field(page, "Reason").fill("It is for the firm");
  await button(page, "Cancel the invoice").click();
  await button(page, "Issue a corrected copy: INV/0001").click();
  await button(page, "Remove line 1").click();
  await expect(field(line(1), "Description")).toHaveValue("Copper pipe");
  await field(page, "Buyer's GSTIN").fill("29AABCR1718E1ZL");
  await expect(field(page, "Place of supply")).toHaveText("Karnataka");
  await button(page, "Issue invoice for ₹708.00").click();
  await expect(field(page, "Buyer's address")).toBeFocused();
  await page.keyboard.type("4 MG Road");
  expect(await issueFrom(page, invoiceDialog(page), "₹708.00")).toBe("INV/0002");

  await expect(bills).toContainText("Due ₹708.00");
  await button(page, "Add payment").click();
  await expect(field(page, "Amount")).toHaveValue("708.00");
  await button(page, "Save").click();
  await expect(bills).toContainText("Due ₹0.00");
  await expect(page.getByRole("link", { name: /^Open the receipt for ₹708/ })).toHaveAttribute(
    "href",
    /^\/receipt\//,
  );
  await issueCreditNote(page, "INV/0002", {
    reason: "Less pipe",
    total: "₹118.00",
    amounts: { "Copper pipe": "100" },
  });
  await expect(bills).toContainText("To refund ₹118.00");
});

test("dues are billed on the spot, and a colleague's invoice is not doubled", async ({ page, context }) => {
  await signIn(page);
  await page.goto("/admin/bills/dues?view=unbilled");
  await expect(page.getByRole("row", { name: /B-1/ })).toContainText("Refund due");
  await button(page, "Bill: B-2").click();
  await issueFrom(page, invoiceDialog(page), "₹590.00");
  await expect(button(page, "Bill: B-3")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(invoiceDialog(page)).toContainText("Started from the ₹590.00 that was paid");

  const colleague = await context.newPage();
  await openBills(colleague, 3);
  await issueInvoice(colleague, "₹590.00");
  await button(page, "Issue invoice for ₹590.00").click();
  await expect(invoiceDialog(page)).toContainText(/already has INV\/0004.*has just issued INV\/0004/);
  await expect(field(page, "Price")).toHaveValue("590.00");
});

test("a brand is invoiced from its statement, which freezes, and pays", async ({ page }) => {
  await signIn(page);
  await page.goto("/admin/brand-statement?month=2025-03&brandId=901");
  await button(page, "Invoice the brand").click();
  await expect(invoiceDialog(page)).toContainText(/1 call of this statement has no charge yet.*has no GSTIN/);
  await field(page, "Buyer's GSTIN").fill("33AAAAR6720M1ZG");
  await field(page, "Buyer's address").fill("9 Anna Salai");
  await expect(invoiceDialog(page)).toContainText("IGST₹180.00");
  await issueFrom(page, invoiceDialog(page), "₹1,180.00");
  for (const call of ["B-4", "B-5"]) {
    await field(page, `Service Charge of ${call}`).fill("700");
    await page.keyboard.press("Enter");
  }
  await expect(page.getByText("the brand has been billed for this call in BR/0001")).toBeVisible();
  await expect(page.getByText("To go on the next invoice: 1 call for ₹700.00")).toBeVisible();
  await button(page, "Discard").click();

  await page.goto("/admin/bills/dues");
  await page.getByRole("button", { name: /^Brands owe/ }).click();
  await expect(page).toHaveURL(/payer=brands/);
  await expect(page.getByRole("link", { name: "Remind on WhatsApp: BR/0001" })).toHaveAttribute(
    "href",
    /still%20to%20pay/,
  );
  await expectAccessible(page);

  await page.setViewportSize(PHONE);
  await page.goto("/admin/bills");
  await expect(page.getByText("Net total ₹2,950.00")).toBeVisible();
  await page.getByRole("cell", { name: "BR/0001", exact: true }).click();
  await button(page, "Enter a receipt").click();
  await field(page, "Amount in the bank").fill("1160");
  await field(page, "TDS deducted").fill("20");
  await button(page, "Save").click();
  const lines = page.getByRole("region", { name: "Lines" });
  await expect(lines).toContainText("Balance₹0.00");
  await expectAccessible(page);
  await button(page, "Reverse the receipt of ₹1,180.00").click();
  await button(page, "Yes").click();
  await expect(lines).toContainText("Balance₹1,180.00");
});

import { readFile } from "node:fs/promises";
import { read, utils } from "xlsx";
import { csv } from "./support/files";
import { seed } from "./support/seed";
import { expect, expectAccessible, signIn, test, withServer } from "./support/test";

withServer();

const CALLS = `
  insert into brands (id, name) values (901, 'Voltas');
  insert into products (id, name) values (901, 'Split AC');
  insert into calls (call_number, call_date, gd_date, customer_name, contact_number, brand_id, product_id,
    warranty_id, service_type_id, job_status_id, closed, service_charge, commission_iw)
  select 'V-' || n, '2026-03-01', '2026-03-02', 'Customer ' || n, 9100000000 + n, 901, 901,
    (select id from warranties where name = 'In Warranty'), (select min(id) from service_types),
    (select id from job_statuses where name = 'Closed'), true, 350, 123
  from generate_series(1, 5) n order by n`;

const HEADINGS = "Ticket No,Net Paid,TDS,Status";
const MARCH = [HEADINGS, "V-1,406,7,OK", "V-2,348,6,OK", "V-3,464,8,OK", "V-4,406,7,NG", "X-9,116,2,OK"];

test("the owner checks a payout, chases the differences, and next month answers nothing", async ({
  page,
  server,
}) => {
  await seed(server, CALLS);
  await signIn(page);
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const choose = (name: string, lines: string[]) =>
    page
      .getByLabel("Payout file", { exact: true })
      .and(page.locator("input"))
      .setInputFiles(csv(name, lines));
  async function exported(name: string) {
    const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
    return utils.sheet_to_json(Object.values(read(await readFile(await download.path())).Sheets)[0]);
  }

  await page.goto("/admin/brand-payouts", { waitUntil: "networkidle" });
  await choose("march.csv", MARCH);
  await expect(page.getByText("₹406.00 in the file + ₹7.00 TDS − ₹63.00 GST = ₹350.00 paid")).toBeVisible();
  await page.getByLabel("NG (1 line)").click();
  await page.getByRole("option", { name: "Rejected" }).click();
  await expect(page.getByText("Rejected or on hold (1 line)")).toBeVisible();
  await expectAccessible(page);
  await button("Import 5 lines").click();
  for (const tile of [/^Paid 1/, /^Short 1/, /^Over 1/, /^Rejected 1/, /^Missing 1/])
    await expect(button(tile)).toBeVisible();
  await expectAccessible(page);
  // ₹50 short, one rejected and one missing. The ₹50 overpaid does not lessen it.
  expect((await exported("Export differences")).at(-1)).toMatchObject({ Brand: "TOTAL", "Still due": 750 });

  await page.getByRole("cell", { name: "Customer 2" }).click();
  await expect(page.getByRole("dialog", { name: "Claim V-2" })).toContainText("₹300.00 paid by Voltas");
  await page.keyboard.press("Escape");
  await page.getByRole("checkbox", { name: "Select V-4" }).click();
  await button("Write off").click();
  await page.getByLabel("Reason").fill("No invoice");
  await page.keyboard.press("Enter");
  await expect(button(/^Written off 1/)).toBeVisible();

  await choose("april.csv", [...MARCH, "V-5,406,7,OK"]);
  await expect(button("Import 1 line")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Voltas: april.csv" })).toBeVisible();
  await choose("copy.csv", MARCH);
  await expect(page.getByText(/Already recorded.*march.csv/)).toBeVisible();
  await button("Cancel").click();
  await button("Undo april.csv").click();
  await button("Yes").click();
  await expect(button(/^Missing 1/)).toBeVisible();

  await page.goto("/admin/import-sources");
  await expect(page.getByRole("row", { name: /Voltas payouts.*With GST at 18%, less TDS/ })).toBeVisible();
  await page.goto("/admin/brand-statement?month=2026-03&brandId=901");
  await page.getByRole("link", { name: "Statement for the brand" }).click();
  await expect(page.getByRole("region", { name: "Statement" })).toContainText(/To Voltas.*V-5.*₹1,750.00/);
  expect(Object.keys((await exported("Export to Excel"))[0]).join()).toMatch(
    /^Brand Name,.*,Due from brand$/,
  );
  await page.goto("/admin/manage-calldetails?call=2");
  await expect(page.getByRole("region", { name: "Brand payout" })).toContainText(
    /Short.*₹50.00 owed.*march.csv/,
  );
});

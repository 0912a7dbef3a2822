import { readFile } from "node:fs/promises";
import { read, utils } from "xlsx";
import { seed } from "./support/seed";
import { expect, expectAccessible, signIn, test, withServer } from "./support/test";

withServer();

const CALLS = `
  insert into business (name) values ('Lake Road Cooling');
  insert into brands (id, name) values (901, 'Voltas');
  insert into products (id, name) values (901, 'Split AC');
  insert into engineers (id, name, phone, password_hash) values (901, 'Raju', '9000000001', 'none');
  insert into calls (call_number, call_date, gd_date, customer_name, contact_number, brand_id, product_id,
    engineer_id, warranty_id, service_type_id, job_status_id, closed, service_charge, commission_iw)
  select 'S-' || n, '2026-03-01', case when n <= 130 then date '2026-03-02' end, 'Customer ' || n,
    9100000000 + n, 901, 901, 901, (select id from warranties where name = 'In Warranty'),
    (select min(id) from service_types), (select id from job_statuses where name = 'Closed'), true, 737, 100.10
  from generate_series(1, 131) n order by n`;

test("the owner pays commission, prints and exports a brand's month, and prints a job sheet", async ({
  page,
  server,
}) => {
  await seed(server, CALLS);
  await signIn(page);
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const link = (name: string) => page.getByRole("link", { name, exact: true });

  await page.goto("/admin/commissions?from=2026-03-01&to=2026-03-31");
  await expect(link("1 closed call")).toBeVisible();
  await link("Raju").click();
  await page.getByRole("checkbox", { name: "Select S-2", exact: true }).click();
  await button("Next").click();
  await page.getByRole("checkbox", { name: "Select S-130" }).click();
  await expectAccessible(page);
  await button("Pay (2)").click();
  await button("Pay ₹200.20").click();
  await expect(page.getByText("Paid ₹200.20 to Raju")).toBeVisible();
  await expect(link("128 calls")).toBeVisible();
  await link("2 calls").click();
  await expect(page.getByText("1–2 of 2")).toBeVisible();

  await page.goto("/admin/brand-statement?month=2026-03&brandId=901");
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button("Export to Excel").click()]);
  const lines = utils.sheet_to_json(read(await readFile(await download.path())).Sheets["Brand statement"]);
  expect(lines).toHaveLength(131);
  expect(lines.at(-1)).toMatchObject({ "Call Number": "TOTAL", "Due from brand": 95_810 });

  await button("Print").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("row")).toHaveCount(132);
  expect(await page.locator("main").evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
  await page.emulateMedia({ media: "screen" });

  await link("S-1").click();
  await link("Job sheet").click();
  const sheet = page.getByRole("article");
  await expect(sheet).toContainText(/Lake Road Cooling.*S-1.*Customer 1.*Customer's signature/);
  await expect(sheet).not.toContainText("₹");
  await expectAccessible(page);

  await page.goto("/admin/add-and-manage-warranty");
  const brandPays = page.getByRole("switch", { name: "Brand pays for In Warranty" });
  await brandPays.click();
  await expect(brandPays).not.toBeChecked();
  await page.goto("/admin/brand-statement?month=2026-03");
  await expect(page.getByText("No calls finished in this period")).toBeVisible();
});

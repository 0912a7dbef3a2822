import { readFile } from "node:fs/promises";
import { read, utils } from "xlsx";
import { seed } from "./support/seed";
import { expect, expectAccessible, signIn, test, withServer } from "./support/test";

withServer();

const LAST_MONTH = `
  insert into brands (id, name) values (901, 'Voltas');
  insert into products (id, name) values (901, 'Split AC');
  insert into engineers (id, name, phone, password_hash) values (901, 'Raju', '9000000001', 'none'), (902, 'Imran', '9000000002', 'none');
  insert into calls (call_number, call_date, gd_date, customer_name, contact_number, brand_id, product_id,
    engineer_id, warranty_id, service_type_id, job_status_id, closed, commission_iw)
  select 'S-' || n, day, day, 'Customer ' || n, 9100000000 + n, 901, 901, case when n <= 3 then 901 else 902 end,
    (select id from warranties where name = 'In Warranty'), (select id from service_types where name = 'Breakdown'),
    (select id from job_statuses where name = 'Closed'), true, 100
  from generate_series(1, 4) n, cast(date_trunc('month', current_date) - interval '1 day' as date) day order by n`;

test("exceptions are typed on the statement, everyone is paid at once, and an overpayment is carried", async ({
  page,
  context,
  server,
}) => {
  await seed(server, LAST_MONTH);
  await signIn(page);
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const link = (name: string) => page.getByRole("link", { name, exact: true });
  const cell = (name: string, on = page) => on.getByRole("textbox", { name, exact: true });
  const total = (name: string) => page.locator(`dt:text-is("${name}") + dd`);
  const { keyboard } = page;
  const failure = page.getByRole("alert").filter({ hasText: "was not saved" });

  await page.goto("/admin/commissions");
  await button("Last month").click();
  await link("Raju").click();
  await cell("Commission IW of S-1").click();
  await keyboard.type("100+50\n999");
  await keyboard.press("Escape");
  await expect(total("Commission")).toHaveText("₹350.00");
  await expect(cell("Commission IW of S-2")).toBeFocused();
  for (const key of ["ArrowLeft", "Shift+Tab", "ArrowDown", "3", "0", "Enter"]) await keyboard.press(key);
  await expect(total("Advance")).toHaveText("₹30.00");
  await expect(cell("Advance of S-3")).toHaveValue("30.00");

  const colleague = await context.newPage();
  await colleague.goto(page.url());
  await colleague.waitForLoadState("networkidle");
  await cell("Commission IW of S-2", colleague).fill("110");
  await colleague.keyboard.press("Tab");
  await expect(colleague.getByText("₹360.00").first()).toBeVisible();
  await colleague.close();
  await cell("Commission IW of S-2").fill("120");
  await keyboard.press("Enter");
  await expect(failure).toContainText("has meanwhile made it ₹110.00");
  await expectAccessible(page);
  await button("Save mine").click();
  await expect(total("Commission")).toHaveText("₹370.00");

  await page.route("**/admin/commissions?*", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await cell("Commission OW of S-3").fill("5*6");
  await keyboard.press("Enter");
  await expect(failure).toContainText("Could not reach the server");
  await expect(cell("Commission OW of S-3")).toHaveValue("5*6");
  await button("Try again").click();
  await expect(total("Commission")).toHaveText("₹400.00");

  const statement = page.url();
  await link("Part II").first().click();
  await expect(page.locator("dl")).toContainText(/Split AC.*Breakdown/);
  await link("Cancel").click();
  await expect(page).toHaveURL(statement);

  await page.goto(statement.replace("engineerId=901&", ""));
  await button("Pay all").click();
  await expect(page.getByRole("dialog")).toContainText("₹400.00 on 3 calls, less ₹30.00 in advances");
  await page.getByRole("radio", { name: "UPI" }).check();
  await expectAccessible(page);
  await button("Pay ₹470.00 to 2 engineers").click();
  await expect(page.getByText("Paid ₹470.00 to 2 engineers")).toBeVisible();

  await link("Imran").click();
  await cell("Commission IW of S-4").fill("60");
  await keyboard.press("Enter");
  await expect(page.getByText("Carried forward: ₹40.00 overpaid")).toBeVisible();

  await page.goto(statement.replace("?engineerId=901&", "/payslips?"));
  const raju = page.getByRole("article", { name: "Payslip of Raju" });
  await expect(raju).toContainText(/Paid.*UPI.*Less advances₹30.00.*Net₹370.00/);
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button("Export to Excel").click()]);
  const lines = utils.sheet_to_json(read(await readFile(await download.path())).Sheets.Payslips);
  expect(lines.at(-1)).toMatchObject({ Net: 470, "Carried to next payout": 40 });
  await button("Reverse the payout of ₹370.00 to Raju").click();
  await button("Yes").click();
  await expect(raju).toContainText(/Reversed on.*To pay/);
  await expect(page.getByRole("article", { name: "Payslip of Imran" })).not.toContainText("To pay");
});

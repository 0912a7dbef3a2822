import { today } from "@/lib/platform/settings/today";
import { button, fillCall } from "./support/call-form";
import { collectedAsCash, seed } from "./support/seed";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer();

test("the owner follows the overview's figures to their calls, and finds a repeat repair", async ({
  page,
  server,
}) => {
  await seed(
    server,
    `insert into brands (name) values ('Voltas');
    insert into products (name) values ('Split AC');
    insert into calls (call_number, customer_name, contact_number, call_date, visit_date, gd_date, collected,
      job_status_id, closed, brand_id, product_id, warranty_id, service_type_id)
    select number, customer, mobile, day - age, day - age, day - finished, amount, status.id, closes_call,
      (select min(id) from brands), (select min(id) from products), (select min(id) from warranties),
      (select min(id) from service_types)
    from (values ('V-1', 'Asha Banerjee', '9000000001', 9, 5, 1250.50, 'Closed'),
      ('V-2', 'Asha Banerjee', '9000000001', 2, null, null, 'Open'),
      ('V-3', 'Ravi Das', '9000000002', 0, null, null, 'Open')
    ) sample (number, customer, mobile, age, finished, amount, status_name)
    join job_statuses status on status.name = status_name, (select date '${today()}' as day) clock
    ${collectedAsCash()}`,
  );
  await seed(
    server,
    `insert into engineers (name, phone, password_hash) values ('Imran Ali', '9000000009', 'none');
    update calls set engineer_id = (select max(id) from engineers), due_at = now() where call_number = 'V-1';
    insert into visits (call_id, engineer_id, planned_at, outcome)
    select id, engineer_id, call_date, outcome from calls, (values ('needsPart'), (null)) trips (outcome) where closed;
    insert into ratings (call_id, engineer_id, stars, day) select id, engineer_id, 4, gd_date from calls where closed`,
  );
  const link = (name: RegExp) => page.getByRole("link", { name });
  const rows = page.locator("tbody tr");
  await signIn(page);
  await page.goto("/admin/overview");
  await expect(link(/^1 call closed on/)).toBeVisible();
  await expect(link(/^Voltas 4.0 days 1 call/)).toBeVisible();
  await expectAccessible(page);

  await expect(link(/^Voltas 4.0 of 5 1 rating/)).toBeVisible();
  const score = page.getByRole("row", { name: "Imran Ali" });
  await expect(score.getByRole("cell")).toHaveText([
    "Imran Ali",
    "1",
    "4.0 days",
    "0% 1 took more",
    "100%",
    "1",
    "4.0 1 rating",
  ]);
  for (const [column, chip] of [
    [3, "Took more than one visit"],
    [4, "Due time met"],
    [5, "Came back"],
    [6, "Rated job of: Imran Ali"],
  ] as const) {
    await score.getByRole("cell").nth(column).getByRole("link").click();
    await expect(rows).toHaveText([/V-1/]);
    await expect(page.getByRole("button", { name: chip })).toBeVisible();
    await page.goBack();
  }

  await link(/^₹1,250.50 from 1 call/).press("Enter");
  await expect(rows).toHaveText([/V-1/]);
  await page.goBack();
  await link(/^1 call closed on/).click();
  await expect(rows).toHaveText([/V-1/]);
  await page.goBack();
  await link(/^Visit day passed 1/).click();
  await expect(rows).toHaveText([/V-2/]);

  await page.goto("/admin/manage-calldetails");
  await button(page, "Repeat Repair").click();
  await expect(rows).toHaveText([/V-2/]);
  await expect(page).toHaveURL(/\?repeat=true$/);
  await rows.getByRole("img", { name: "Repeat repair" }).click();
  const notice = page.getByRole("list", { name: "Repeat repair" });
  await expect(notice).toHaveText("Repeat of V-1, finished 3 days earlier by Imran Ali");
  await expectAccessible(page);
  await notice.getByRole("button").click();
  await expect(notice).toHaveText("Came back as V-2, 3 days after it was finished");

  await page.goto("/admin/add-calldetails");
  await fillCall(page, {
    "Contact Number": "9000000001",
    "Brand Name": "Voltas",
    "Product Name": "Split AC",
  });
  await expect(page.getByText("Repeat repair: V-1")).toBeVisible();

  page.on("dialog", (dialog) => dialog.accept());
  await page.setViewportSize(PHONE);
  await page.goto("/admin/overview");
  await expect(page.getByText("1 took more")).toBeVisible();
  expect(await page.locator("main").evaluate((main) => main.scrollWidth)).toBe(PHONE.width);
  await expectAccessible(page);
});

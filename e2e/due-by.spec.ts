import { today } from "@/lib/platform/settings/today";
import { button, field, fillCall, submitCall, typeNewCall } from "./support/call-form";
import { addMasters } from "./support/records";
import { seed } from "./support/seed";
import { expect, expectAccessible, signIn, test, withServer } from "./support/test";

withServer();
test.use({ timezoneId: "America/Los_Angeles" });

test("a call gets its pincode and Due by, on the business's clock wherever the browser is", async ({
  page,
  server,
}) => {
  await addMasters(server);
  await signIn(page);
  await page.goto("/admin/add-and-manage-brand", { waitUntil: "networkidle" });
  await button(page, "Not set: time allowed for Voltas").click();
  await field(page, "Hours allowed").fill("24");
  await page.keyboard.press("Enter");
  await expect(button(page, "24 hours: time allowed for Voltas")).toBeVisible();

  await typeNewCall(page, { Address: "Hadapsar, Pune-411028" });
  await expect(field(page, "Pincode")).toHaveAccessibleDescription("Saves as 411028, from the address.");
  await expect(field(page, "Due by")).toHaveAccessibleDescription(
    /^Voltas allows 24 hours, counted from now/,
  );
  await fillCall(page, { "Due by": "3/4/2025", "Due time": "25" });
  await button(page, "Submit").click();
  await expect(field(page, "Due by")).toHaveAccessibleDescription(/^Must be a date and a time/);
  await fillCall(page, { "Due time": "6pm" });
  await submitCall(page);
  const [call] = (await server.api("GET", "calldetails/get?pincode=411028")).body.data;
  expect(call.dueAt).toBe("2025-04-03T12:30:00.000Z");

  await page.goto(`/admin/calldetails/edit-calldetails/${call.calldetailsId}`, { waitUntil: "networkidle" });
  await expect(field(page, "Due time")).toHaveValue("18:00");
  await fillCall(page, { "Due time": "1930" });
  await submitCall(page);

  await expect(page.getByRole("columnheader", { name: "Due by" })).toBeHidden();
  await button(page, "Past due").click();
  await field(page, "Filter by pincode").fill("411028");
  await expect(page).toHaveURL(/pincode=411028/);
  await page
    .getByTitle("Due by 03/04/2025 19:30")
    .filter({ hasText: /^\d+d late$/ })
    .click();
  await expect(page.getByRole("dialog")).toContainText("Due by: 03/04/2025 18:00 → 03/04/2025 19:30");
});

test("columns are remembered, time left ticks, and a view brings back its filters and sort", async ({
  page,
  server,
}) => {
  await seed(
    server,
    `insert into brands (name) values ('Godrej');
    insert into products (name) values ('Fridge');
    insert into calls (customer_name, route, due_at, contact_number, call_date, visit_date, closed, job_status_id,
      brand_id, product_id, warranty_id, service_type_id)
    select name, route, now() + hours * interval '1 hour', '9000000001', '${today()}', '${today()}', false,
      (select id from job_statuses where name = 'Open'), (select max(id) from brands), (select max(id) from products),
      (select min(id) from warranties), (select min(id) from service_types)
    from (values ('Asha', 'Salt Lake', 2.5), ('Bimal', 'salt  lake', 30), ('Chitra', 'Behala', 1)) sample (name, route, hours)`,
  );
  const rows = page.locator("tbody tr");
  const heading = (name: string) => page.getByRole("columnheader", { name, exact: true });
  await signIn(page);
  await page.clock.install();
  await page.goto(`/admin/manage-calldetails?visitFrom=${today()}&visitTo=${today()}`, {
    waitUntil: "networkidle",
  });
  await page.getByRole("combobox", { name: "Route" }).click();
  await page.getByRole("option", { name: /salt lake/i }).click();
  await expect(rows).toHaveText([/Bimal/, /Asha/]);

  await button(page, "Display").click();
  const remembered = page.waitForResponse((response) => response.request().method() === "POST");
  await page.getByRole("checkbox", { name: "Visit" }).click();
  await remembered;
  await page.getByRole("combobox", { name: "Sort all results by" }).selectOption("Due by, soonest first");
  await expect(rows).toHaveText([/Asha.*2h \d+m left/, /Bimal/]);
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await button(page, "Views").click();
  await button(page, "Save as a new view").click();
  await expect(page.getByRole("checkbox", { name: "Visit Date always means today" })).toBeChecked();
  await field(page, "View name").fill("Salt Lake today");
  await page.keyboard.press("Enter");
  await expect(button(page, "Views: Salt Lake today")).toBeFocused();

  await page.goto("/admin/manage-calldetails", { waitUntil: "networkidle" });
  await expect(heading("Visit")).toBeVisible();
  await button(page, "Views").click();
  await expectAccessible(page);
  await button(page, "Salt Lake today").click();
  await expect(rows).toHaveText([/Asha/, /Bimal/]);
  await page.clock.fastForward("03:00:00");
  await expect(rows.first()).toContainText(/\dm late/);

  await button(page, "Display").click();
  await button(page, "Reset columns").click();
  await expect(heading("Visit")).toBeHidden();
});

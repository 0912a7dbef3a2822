import { button, expectSaved, field, fillCall, submitCall } from "./support/call-form";
import { seed } from "./support/seed";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer();
test.describe.configure({ mode: "serial" });

const row = (page, text) => page.getByRole("row").filter({ hasText: text });
const APPLIANCE = { "Brand Name": "Voltas", "Product Name": "Split AC", "Warranty Terms": "AMC" };

test("two people convert one request, and others are rejected and deleted", async ({ page, server }) => {
  await seed(
    server,
    `insert into brands (name) values ('Voltas'); insert into products (name) values ('Split AC');
    insert into call_requests (name, mobile, address, area, pincode, service_type_id, preferred_date, remarks, submission_key)
    values ('Asha Banerjee', '9000000001', '4 Lake Road', 'Behala', '700034', 1, '2031-04-03', 'Not cooling', 'a'),
      ('Imran Ali', '9000000002', null, null, null, 2, null, null, 'b')`,
  );
  await signIn(page);
  await page.goto("/admin/dashboard");
  await expect(page.getByRole("link", { name: "Customer Call Request 2" })).toBeVisible();
  await page.getByRole("link", { name: "Customer Call Request 2" }).click();
  await expect(row(page, "Asha")).toContainText("03/04/2031");
  await expect(row(page, "Asha").locator("[data-label='Created Date']")).toHaveText(/^\d\d\/\d\d\/\d{4}$/);
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await row(page, "Asha").getByRole("link", { name: "Add to Call" }).click();
  await expect(field(page, "Address")).toHaveValue("4 Lake Road, 700034");
  await expect(field(page, "Service Type")).toHaveText("Breakdown");
  await expect(field(page, "Call Number")).toHaveValue(/^CB-/);
  await fillCall(page, { ...APPLIANCE, Parts: "Capacitor" });

  const rival = await page.context().newPage();
  await rival.goto(page.url());
  await fillCall(rival, APPLIANCE);
  const callNumber = await field(rival, "Call Number").inputValue();
  await submitCall(rival);
  await rival.close();

  await button(page, "Submit").click();
  await expect(page.getByRole("link", { name: `View call ${callNumber}` })).toBeVisible();
  await expect(field(page, "Parts")).toHaveValue("Capacitor");
  expect((await server.api("GET", "calldetails/get")).body.totalRecords).toBe(1);
  await button(page, "Save as a separate call").click();
  await button(page, "Save anyway").click();
  await expectSaved(page);

  await page.goto("/admin/call-requests");
  await button(page, "Reject Request").click();
  await button(page, "Yes").click();
  await expect(page.getByText("Call Request rejected successfully")).toBeVisible();
  await button(page, "Rejected").click();
  await expect(page.getByText("1 rejected request")).toBeVisible();
  await expect(button(page, "Reject Request")).toHaveCount(0);
  await button(page, "Delete").click();
  await button(page, "Yes").click();
  await expect(page.getByText("No rejected requests")).toBeVisible();
  await button(page, "Accepted").click();
  await expect(row(page, "Asha").getByRole("link", { name: callNumber })).toBeVisible();
});

test("a customer opens to their calls, and consent is recorded for any number", async ({ page }) => {
  await signIn(page);
  await page.goto("/admin/customer-management");
  await button(page, "Deactivate").click();
  await expect(row(page, "Asha")).toContainText("Deactive");
  await button(page, "View").click();
  await expect(page.getByRole("region", { name: "Calls" }).getByRole("link", { name: /Voltas/ })).toHaveCount(
    2,
  );
  await button(page, "Record consent").click();
  await expect(page.getByRole("main")).toContainText("Agreed");
  await expectAccessible(page);
  await page.goBack();

  await page.setViewportSize(PHONE);
  await button(page, "Delete").click();
  await button(page, "Yes").click();
  await expect(page.getByText("No customers yet")).toBeVisible();
  await field(page, "Search by number").fill("+91 90000 00077");
  await button(page, "Record consent or opt-out").click();
  await button(page, "Record opt-out").click();
  await expect(page.getByRole("main")).toContainText("Opted out");
});

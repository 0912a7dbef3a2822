import type { Page } from "@playwright/test";
import { addDays, dayIn } from "@/lib/values/day";
import { button, choose, expectSaved, field, fillCall, submitCall } from "./support/call-form";
import { seed } from "./support/seed";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

const ADD = "/admin/add-calldetails";
const edit = (id: number | string) => `/admin/calldetails/edit-calldetails/${id}`;
const APPLIANCE = {
  "Brand Name": "Voltas",
  "Product Name": "Split AC",
  "Warranty Terms": "AMC",
  "Service Type": "Demo",
};
const today = () => dayIn("Asia/Kolkata", new Date());

withServer();

// Call N has the number OLD-N and the mobile 900000000N. Call 2 is in the bin, and call 3 has a disabled brand.
test.beforeAll(({ server }) =>
  seed(
    server,
    `insert into brands (name, active) values ('Voltas', true), ('Kelvinator', false);
     insert into brands (name) select 'Brand ' || n from generate_series(1, 500) n;
     insert into products (name) values ('Split AC');
     insert into engineers (name, phone, password_hash) values ('Ravi Das', '9111111111', 'none');
     insert into calls (call_date, call_number, brand_id, customer_name, address, route, contact_number,
         product_id, warranty_id, service_type_id, job_status_id, closed, tat, deleted_at)
       select '2025-01-10', 'OLD-' || n, case n when 3 then 2 else 1 end, 'सुनीता Sen', '12 Lake Road', 'South',
         '900000000' || n, 1, 1, 1, 1, false, 4, case n when 2 then now() end
       from generate_series(1, 7) n;`,
  ),
);

test.beforeEach(({ page }) => signIn(page));

async function startCall(page: Page, callNumber: string, mobile: string) {
  await page.goto(ADD);
  await fillCall(page, {
    "Call Number": callNumber,
    "Customer Name": "Asha Rao",
    "Contact Number": mobile,
    ...APPLIANCE,
  });
}

test("a whole call is entered and saved without the mouse", async ({ page, server }) => {
  await page.goto(`${ADD}?back=${encodeURIComponent("search=Imran")}`);
  await expect(field(page, "Call Date")).toBeEnabled();
  await field(page, "Call Date").focus();
  const keys = async (...presses: string[]) => {
    for (const key of presses) await page.keyboard.press(key);
  };
  const type = async (...texts: string[]) => {
    for (const text of texts) {
      await page.keyboard.type(text);
      await keys("Tab");
    }
  };

  await keys("ArrowDown", "ArrowDown", "Tab");
  await expect(field(page, "TAT")).toHaveValue("3");
  await type(addDays(today(), 5).split("-").reverse().join("/"));
  await keys("Tab", "Enter");
  await expect(field(page, "Call Number")).toHaveValue("CB-00001");
  await keys("Tab");
  await type("brand 437", "Imran Ali", "4 Park Street", "North", "+91 98300-12345", "", "ravi");
  await expect(field(page, "Job Status")).toHaveText("Engineer Assigned");
  await page.keyboard.type("Chimney\n");
  await expect(field(page, "Product Name")).toHaveText("Chimney");
  await type("", "out of", "inst");
  await expect(field(page, "Remarks")).toBeFocused();
  await field(page, "Receive from Engineer").pressSequentially("500+250*2");
  await keys("ControlOrMeta+s");

  await expect(page).toHaveURL("/admin/manage-calldetails?search=Imran");
  await expect(page.getByText("Call Details Created Successfully")).toBeVisible();
  await expectAccessible(page);
  expect((await server.api("GET", "calldetails/get?number=CB-00001")).body.data).toMatchObject([
    {
      callDate: `${addDays(today(), -2)}T00:00:00.000Z`,
      visitdate: `${addDays(today(), 5)}T00:00:00.000Z`,
      brandName: "Brand 437",
      customerName: "Imran Ali",
      contactNumber: "9830012345",
      engineer: { engineername: "Ravi Das" },
      productsName: "Chimney",
      warrantyTerms: "Out of Warranty",
      serviceType: "Installation",
      jobStatus: "Engineer Assigned",
      receivefromEngineer: "1000.00",
    },
  ]);
});

test("errors sit on their fields, the first gets focus, and a change clears one", async ({ page }) => {
  await page.goto(ADD);
  await fillCall(page, {
    "Contact Number": "98a30",
    "WhatsApp Number": "1",
    "GD Date": addDays(today(), 1),
    "Follow-up Date": "31/02/2026",
    "Receive from Engineer": "5/0",
  });
  await button(page, "Submit").click();

  await expect(field(page, "Call Number")).toBeFocused();
  await expect(page.getByText("This field is required")).toHaveCount(6);
  await expect(field(page, "Contact Number")).toHaveValue("9830");
  await expect(field(page, "Contact Number")).toHaveAccessibleDescription(
    "Mobile Number must be exactly 10 digits.",
  );
  await expect(field(page, "WhatsApp Number")).toHaveAccessibleDescription(
    "WhatsApp Number must be exactly 10 digits.",
  );
  await expect(field(page, "GD Date")).toHaveAccessibleDescription("GD Date cannot be in the future");
  await expect(field(page, "Follow-up Date")).toHaveAccessibleDescription(/Must be a date/);
  await expect(field(page, "Receive from Engineer")).toHaveAccessibleDescription(/Invalid expression/);
  await expect(field(page, "Receive from Engineer")).toHaveValue("5/0");
  await expectAccessible(page);

  await fillCall(page, { "Call Number": "X", "Contact Number": "+91 91234 00002", "Call Date": "" });
  await expect(page.getByText("This field is required")).toHaveCount(5);
  await field(page, "Contact Number").pressSequentially("7");
  await expect(field(page, "Contact Number")).toHaveValue("9123400002");
  await expect(field(page, "TAT")).toHaveValue("");
  await field(page, "Brand Name").click();
  await expectAccessible(page);
});

test("a known mobile offers its customer, and a repeat needs Save anyway", async ({ page }) => {
  await startCall(page, "old-2", "9000000001");
  await expect(page.getByRole("region", { name: "Known customer" })).toContainText("OLD-1");
  await button(page, "Use these details").click();
  await expect(field(page, "Customer Name")).toHaveValue("सुनीता Sen");
  await expect(field(page, "Address")).toHaveValue("12 Lake Road");

  await button(page, "Submit").click();
  await expect(field(page, "Call Number")).toHaveAccessibleDescription(
    /Call number already exists.*in the bin/,
  );
  await field(page, "Call Number").fill("REPEAT-1");
  await button(page, "Submit").click();
  await expect(field(page, "Contact Number")).toHaveAccessibleDescription(
    /Mobile number already exists.*OLD-1/,
  );
  await expectAccessible(page);
  await button(page, "Save anyway").click();
  await expectSaved(page);
});

test("Duplicate fills in the customer once, and is already the confirmation", async ({ page }) => {
  await page.goto("/admin/manage-calldetails?search=9000000007");
  await page.getByRole("link", { name: "Duplicate" }).click();
  await expect(field(page, "Contact Number")).toHaveValue("9000000007");
  await expect(field(page, "Address")).toHaveValue("12 Lake Road");
  await fillCall(page, { "Call Number": "COPY-7", ...APPLIANCE });
  await submitCall(page);
  await expect(page.getByRole("row", { name: /COPY-7/ })).toBeVisible();
  await page.goto(ADD);
  await expect(button(page, "Import Excel")).toBeVisible();
  await expect(field(page, "Address")).toBeEnabled();
  await expect(field(page, "Address")).toHaveValue("");
});

test.describe("west of Greenwich", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("the calendar gives the day that was clicked", async ({ page }) => {
    await page.goto(edit(4));
    await button(page, "Open calendar").first().click();
    await expect(page.getByRole("button", { name: /January 10th, 2025/ })).toBeFocused();
    await expectAccessible(page);
    await page.getByRole("button", { name: /January 15th, 2025/ }).click();
    await expect(field(page, "Call Date")).toHaveValue("2025-01-15");
    await expect(field(page, "Call Date")).toBeFocused();
  });
});

test("a double click saves once", async ({ page }) => {
  await startCall(page, "TWICE", "9222222222");
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  let saves = 0;
  await page.route(`**${ADD}`, async (route) => {
    if (route.request().method() === "POST") saves++;
    await released;
    await route.continue();
  });
  await button(page, "Submit").dblclick();
  await page.keyboard.press("ControlOrMeta+s");
  await expect(button(page, "Submitting...")).toBeDisabled();
  release();
  await expectSaved(page);
  expect(saves).toBe(1);
});

test("input survives a lost connection, a reload and an expired session", async ({ page, context }) => {
  await startCall(page, "KEPT", "9333333333");
  await context.setOffline(true);
  await button(page, "Submit").click();
  await expect(page.getByText("Failed to create call details. Could not reach the server")).toBeVisible();
  await context.setOffline(false);

  const asked = page.waitForEvent("dialog").then((dialog) => dialog.accept());
  await page.reload();
  await asked;
  await expect(page.getByText("Your unsaved changes have been put back.")).toBeVisible();
  await expect(field(page, "Brand Name")).toHaveText("Voltas");

  await context.clearCookies();
  await button(page, "Submit").click();
  await expect(page.getByText("You are not logged in.")).toBeVisible();
  await signIn(page);
  await submitCall(page);
  await page.goto(ADD);
  await expect(field(page, "Call Number")).toBeEnabled();
  await expect(field(page, "Call Number")).toHaveValue("");
});

test("leaving with changes asks first, by link or by Back", async ({ page }) => {
  await page.goto(edit(4));
  await expect(field(page, "Route")).toBeEnabled();
  await button(page, "Call Entry").press("Enter");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Add Call Details" }).click();
  await expect(page).toHaveURL(ADD);
  await field(page, "Route").fill("East");
  await page.getByRole("link", { name: "Cancel" }).click();
  await expectAccessible(page);
  await button(page, "Keep editing").click();
  await expect(field(page, "Route")).toHaveValue("East");

  await page.evaluate(() => history.back());
  await button(page, "Discard").click();
  await expect(field(page, "Call Number")).toHaveValue("OLD-4");
  await page.getByRole("link", { name: "Cancel" }).click();
  await expectSaved(page);
  await page.goto(ADD);
  await expect(field(page, "Route")).toBeEnabled();
  await expect(field(page, "Route")).toHaveValue("");
});

test("a disabled brand stays on its call and is offered nowhere else", async ({ page }) => {
  await page.goto(edit(3));
  await fillCall(page, { Remarks: "No cooling", Engineer: "Ravi Das" });
  await field(page, "Engineer").press("Backspace");
  await expect(field(page, "Job Status")).toHaveText("Open");
  await page.context().setOffline(true);
  await button(page, "Submit").click();
  await expect(
    page.getByText("Error: Failed to update call details. Could not reach the server"),
  ).toBeVisible();
  await page.context().setOffline(false);
  await submitCall(page);
  await page.goto(edit(3));
  await expect(field(page, "Remarks")).toHaveValue("No cooling");
  await expect(field(page, "Brand Name")).toHaveText("Kelvinator");
  await expect(field(page, "TAT")).toHaveValue("4");

  await page.goto(edit(4));
  await field(page, "Brand Name").click();
  await page.keyboard.type("Kelvin");
  await expect(page.getByRole("option")).toHaveText(["Add “Kelvin”"]);
});

test("two editors keep each other's fields and choose where they clash", async ({ page, context }) => {
  await page.goto(edit(5));
  await fillCall(page, { Route: "West", Remarks: "Mine", Parts: "Fan motor" });
  const other = await context.newPage();
  await other.goto(edit(5));
  await fillCall(other, { Route: "North", Remarks: "Gas leak", "Model Number": "M-1" });
  await submitCall(other);

  // A draft put back after their save must still clash with it.
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await button(page, "Submit").click();
  await page.getByRole("radio", { name: "Yours West" }).check();
  await expect(button(page, "Save")).toBeDisabled();
  await page.getByRole("radio", { name: "Theirs Gas leak" }).check();
  await expectAccessible(page);
  await button(page, "Save").click();
  await expectSaved(page);

  await page.goto(edit(5));
  const kept = { Route: "West", Remarks: "Gas leak", Parts: "Fan motor", "Model Number": "M-1" };
  for (const [label, value] of Object.entries(kept)) await expect(field(page, label)).toHaveValue(value);
});

test("Part II works out arithmetic and keeps its totals live", async ({ page, server }) => {
  await page.goto("/admin/call-details/part2/6");
  await field(page, "Receive from Engineer").fill("1000+18%");
  await page.keyboard.press("=");
  await expect(field(page, "Receive from Engineer")).toHaveValue("1180.00");
  await fillCall(page, { "Commission OW": "1003.5*5/100", "Service Charge": "₹1,25,000", Advance: "(4+" });
  await expect(field(page, "Commission OW")).toHaveValue("50.18");
  await expect(field(page, "Amount Received")).toHaveText("₹1,129.82");
  await expect(field(page, "Total Amount")).toHaveText("–");
  await field(page, "Advance").fill("500/-");
  await expect(field(page, "Total Amount")).toHaveText("₹1,24,500.00");
  await expectAccessible(page);
  await submitCall(page);
  expect((await server.api("GET", "calldetails/get/6")).body.data).toMatchObject({
    amountReceived: "1129.82",
    totalAmount: "124500.00",
  });
});

test("a call that is missing or in the bin has no form", async ({ page }) => {
  for (const id of [2, 999, "abc"]) {
    await page.goto(edit(id));
    await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
  }
});

test("on a phone the menu opens and the form fits", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(edit(7));
  await expect(field(page, "Route")).toBeEnabled();
  await button(page, "Menu").click();
  await button(page, "Call Entry").click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Add Call Details" }).click();
  await expect(page.getByRole("heading", { name: "Add Call Details" })).toBeVisible();
  await field(page, "Contact Number").fill("9000000007");
  await expect(button(page, "Use these details")).toBeVisible();
  await choose(page, "Brand Name", "Voltas");
  expect(await page.getByRole("main").evaluate((main) => main.scrollWidth)).toBe(PHONE.width);
  await expectAccessible(page);
});

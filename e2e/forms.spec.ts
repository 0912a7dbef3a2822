import type { Page } from "@playwright/test";
import { ALL_FIELDS, CALL_FIELDS } from "@/lib/service/calls/fields";
import { button, expectSaved, field, fillCall, submitCall, typeNewCall } from "./support/call-form";
import { PASSWORD, signInOnPhone } from "./support/engineer";
import { submitLogin } from "./support/login";
import { seed } from "./support/seed";
import type { Server } from "./support/server";
import { ADMIN, expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

const RAVI = "9111111111";
const LEADER = "9111111112";
const ALREADY_SAVED = "This was already saved";
const edit = (id: number) => `/admin/calldetails/edit-calldetails/${id}`;

withServer();

// Call N has the number OLD-N and is Ravi's. Call 2 already has an implausible visit, and call 4 has cash due.
test.beforeAll(async ({ server }) => {
  await server.api("POST", "enginnerdetails/create", {
    body: {
      engineername: "Ravi Das",
      engineerMobilenumber: RAVI,
      engineerCity: "Kolkata",
      password: PASSWORD,
    },
  });
  await seed(
    server,
    `insert into brands (name) values ('Voltas');
     insert into products (name) values ('Split AC');
     insert into team_leaders (name, phone, password_hash) select 'Mita Sen', '${LEADER}', password_hash from engineers;
     insert into calls (call_date, call_number, brand_id, customer_name, contact_number, product_id, warranty_id,
         service_type_id, job_status_id, closed, engineer_id, visit_date, collected)
       select '2025-01-10', 'OLD-' || n, 1, 'Asha Rao', '900000000' || n, 1, 1, 1, 1, false, 1,
         case n when 2 then date '2062-01-01' end, case n when 4 then 800 end
       from generate_series(1, 4) n;`,
  );
});

/** The server saves, and the browser never hears of it. */
async function saveAndLoseReply(page: Page, name = "Submit") {
  await page.route("**/admin/**", async (route) => {
    if (route.request().method() !== "POST") return route.continue();
    await route.fetch();
    await route.abort();
  });
  await button(page, name).click();
  await expect(page.getByText("Could not reach the server")).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });
}

const callsOf = async (server: Server, number: string) =>
  (await server.api("GET", `calldetails/get?number=${number}`)).body.data;

test.describe("signed in", () => {
  test.beforeEach(({ page }) => signIn(page));

  test("a call whose reply was lost is already saved, even after a reload", async ({ page, server }) => {
    await typeNewCall(page, { "Call Number": "LOST-1", "Contact Number": "9200000001" });
    await saveAndLoseReply(page);
    page.on("dialog", (dialog) => dialog.accept());
    await page.reload();
    await submitCall(page);
    await expect(page.getByText(ALREADY_SAVED)).toBeVisible();
    expect(await callsOf(server, "9200000001")).toHaveLength(1);

    await typeNewCall(page, { "Call Number": "LOST-2", "Contact Number": "9200000002" });
    await submitCall(page);
    expect(await callsOf(server, "9200000002")).toHaveLength(1);
  });

  test("an edit after a lost reply goes to the saved call, or makes another, as the user chooses", async ({
    page,
    server,
  }) => {
    const values = { "Call Number": "LOST-3", "Contact Number": "9200000003", "Job Status": "Closed" };
    await typeNewCall(page, { ...values, Route: "North", Parts: "Fan" });
    await saveAndLoseReply(page);
    await fillCall(page, { Route: "South", Parts: "" });
    await button(page, "Submit").click();
    await expect(page.getByRole("alertdialog", { name: "This call was already saved" })).toContainText(
      "LOST-3",
    );
    await expectAccessible(page);
    await button(page, "Save changes to that call").click();
    await expectSaved(page);
    // The GD date was the server's doing, and the form's blank is no edit of it.
    expect(await callsOf(server, "9200000003")).toMatchObject([
      { route: "South", parts: null, gddate: expect.any(String) },
    ]);

    await typeNewCall(page, { "Call Number": "LOST-4", "Contact Number": "9200000004" });
    await saveAndLoseReply(page);
    await fillCall(page, { "Call Number": "LOST-5", "Contact Number": "9200000005" });
    await button(page, "Submit").click();
    await button(page, "Save as a separate call").click();
    await expectSaved(page);
    expect(await callsOf(server, "9200000004")).toMatchObject([{ callNumber: "LOST-4" }]);
    expect(await callsOf(server, "9200000005")).toMatchObject([{ callNumber: "LOST-5" }]);
  });

  test("a field put back after an edit's reply was lost is put back on the call", async ({
    page,
    server,
  }) => {
    await page.goto(edit(4));
    await field(page, "Route").fill("Wrong call");
    await saveAndLoseReply(page);
    await field(page, "Route").fill("");
    await submitCall(page);
    expect(await callsOf(server, "OLD-4")).toMatchObject([{ route: null }]);
  });

  test("a small form saves once, says when a later change was not saved, and then takes the next", async ({
    page,
  }) => {
    const brand = (name: string) => page.getByRole("row", { name });
    await page.goto("/admin/add-and-manage-brand");
    await field(page, "Brand Name").fill("Daikin");
    await saveAndLoseReply(page);
    await button(page, "Submit").click();
    await expect(page.getByText(ALREADY_SAVED)).toBeVisible();
    await expect(brand("Daikin")).toHaveCount(1);

    await field(page, "Brand Name").fill("Godrej");
    await saveAndLoseReply(page);
    await field(page, "Brand Name").fill("Haier");
    await button(page, "Submit").click();
    await expect(page.getByText("Your earlier try was already saved")).toBeVisible();
    await expect(brand("Godrej")).toBeVisible();
    await expect(brand("Haier")).toHaveCount(0);
    await button(page, "Submit").click();
    await expect(brand("Haier")).toBeVisible();
  });

  test("a name put back after an edit's reply was lost is put back", async ({ page }) => {
    await page.goto("/admin/add-and-manage-user");
    await page.getByRole("row", { name: "Mita Sen" }).getByRole("button", { name: "Edit" }).click();
    const name = field(page.getByRole("dialog"), "Name");
    await name.fill("Mita Roy");
    await saveAndLoseReply(page, "Save");
    await name.fill("Mita Sen");
    await button(page, "Save").click();
    await expect(page.getByText("User Updated Successfully")).toBeVisible();
    await page.reload();
    await expect(page.getByRole("row", { name: "Mita Sen" })).toBeVisible();
  });

  test("a hand-in whose reply was lost is received once", async ({ page }) => {
    await page.goto("/admin/settlements");
    await button(page, "Start settling").click();
    await field(page, "Amount for OLD-4").fill("300");
    await saveAndLoseReply(page, "Confirm ₹300.00");
    await page.keyboard.press("ControlOrMeta+s");
    await expect(page.getByText(ALREADY_SAVED)).toBeVisible();
    await expect(page.getByText("Still with engineers").locator("..")).toContainText("₹500.00");
  });

  test("the implausible is asked about, but only when it was entered in this edit", async ({
    page,
    server,
  }) => {
    await page.goto(edit(1));
    await fillCall(page, {
      "Visit Date": "3/4/2062",
      "Date of Purchase": "2061-01-01",
      "GD Date": "2025-01-09",
      "Receive from Engineer": "9830012345",
      Incentive: "100-150",
    });
    await page.keyboard.press("ControlOrMeta+s");
    const question = page.getByRole("alertdialog", { name: "Is this right?" });
    await expect(question).toHaveAccessibleDescription(
      /a year ahead: 03\/04\/2062.*in the future.*ten digits.*Incentive is negative: -₹50.00.*before the Call Date/,
    );
    await expectAccessible(page);
    await button(page, "Keep editing").click();
    await expect(field(page, "Visit Date")).toBeFocused();
    expect(await callsOf(server, "OLD-1")).toMatchObject([{ visitdate: null }]);
    await field(page, "Receive from Engineer").fill("");
    await button(page, "Submit").click();
    await button(page, "Save anyway").click();
    await expectSaved(page);
    expect(await callsOf(server, "OLD-1")).toMatchObject([{ incentive: "-50.00" }]);

    await page.goto(edit(2));
    await field(page, "Route").fill("East");
    await submitCall(page);
  });

  test("the edit form shows every field of the catalogue", async ({ page }) => {
    await page.goto(edit(2));
    for (const name of ALL_FIELDS) await expect(field(page, CALL_FIELDS[name].label)).toBeVisible();
  });

  test("Ctrl+S saves the form in use, and never one behind a dialog", async ({ page }) => {
    await page.goto("/admin/add-and-manage-user");
    const adding = page.getByRole("form", { name: "Add a user" });
    await field(adding, "Name").fill("Half typed");
    await page.getByRole("row", { name: "Mita Sen" }).getByRole("button", { name: "Edit" }).click();
    await field(page.getByRole("dialog"), "Designation").fill("North desk");
    await page.keyboard.press("ControlOrMeta+s");
    await expect(page.getByRole("row", { name: "Mita Sen" })).toContainText("North desk");
    await expect(adding.getByRole("alert")).toHaveCount(0);

    await page.getByRole("link", { name: "Dashboard" }).first().click();
    await button(page, "Keep editing").click();
    await field(adding, "Name").fill("");

    await page.goto("/admin/add-and-manage-warranty");
    const adder = field(page.getByRole("form", { name: "Add warranty" }), "Warranty Type");
    await adder.fill("Not yet");
    await page.getByRole("row", { name: "Extended" }).getByRole("button", { name: "Edit" }).click();
    await page.keyboard.press("End");
    await page.keyboard.type(" Plus");
    await page.keyboard.press("ControlOrMeta+s");
    await expect(page.getByRole("cell", { name: /Plus$/ }).first()).toBeVisible();
    await expect(adder).toHaveValue("Not yet");
  });

  test("an engineer's generated password can be copied after Submit", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto("/admin/add-and-manage-engineer");
    await fillCall(page, { "Engineer Name": "Sunil Roy", "Engineer Mobile Number": "9333333333" });
    await button(page, "Generate Password").click();
    await button(page, "Submit").click();
    await expect(field(page, "Password")).toHaveValue("");
    await button(page, "Copy").click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("Suni@93#33");

    // His first sign-in leads through choosing a password, and on to the job that he opened.
    await context.clearCookies();
    await page.goto("/engineer?job=3");
    await fillCall(page, { "Mobile Number": "9333333333", Password: "Suni@93#33" });
    await button(page, "Login").click();
    await fillCall(page, {
      "Current Password": "Suni@93#33",
      "New Password": PASSWORD,
      "Repeat New Password": PASSWORD,
    });
    await button(page, "Change Password").click();
    await expect(page).toHaveURL("/engineer?job=3");
  });
});

test("the engineer is asked about a ten-digit amount", async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/engineer?job=3");
  await signInOnPhone(page, RAVI);
  await field(page, "Amount collected (₹)").fill("9830012345");
  await button(page, "Save").click();
  await expect(page.getByText("The amount has ten digits")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Keep editing").click();
  await expect(field(page, "Amount collected (₹)")).toBeFocused();
  await button(page, "Save").click();
  await button(page, "Save anyway").click();
  await expect(page.getByText("Sent to the office")).toBeVisible();
  expect(await callsOf(server, "OLD-3")).toMatchObject([{ receivefromEngineer: "9830012345.00" }]);
});

test("signing in returns to the link that was opened, if the role may open it", async ({ page, context }) => {
  const link = "/admin/manage-calldetails?search=Asha&call=2";
  await page.goto(link);
  await expect(page).toHaveURL("/");
  await page.reload();
  await submitLogin(page, ADMIN.email, ADMIN.password);
  await expect(page).toHaveURL(link);

  // A cookie that is no longer good gets past the middleware.
  const session = (await context.cookies()).find(({ name }) => name.endsWith("session"));
  await context.addCookies([{ ...session, value: "expired" }]);
  await page.goto(edit(2));
  await expect(page).toHaveURL("/");
  await submitLogin(page, ADMIN.email, ADMIN.password);
  await expect(page).toHaveURL(edit(2));

  await context.clearCookies();
  await page.goto(link);
  await submitLogin(page, LEADER, PASSWORD);
  await expect(field(page, "Email or Phone")).toHaveAccessibleDescription(
    "Invalid email or phone number. A team leader? Use the Team Leader tab.",
  );
  await page.getByRole("tab", { name: "Team Leader" }).click();
  await submitLogin(page, LEADER, PASSWORD);
  await expect(page).toHaveURL("/teamleader/dashboard/1");
});

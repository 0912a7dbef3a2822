import { ALL_FIELDS, CALL_FIELDS } from "@/lib/service/calls/fields";
import { button, expectSaved, field, fillCall, submitCall } from "./support/call-form";
import { PASSWORD, signInOnPhone } from "./support/engineer";
import { callsOf, edit, LEADER, RAVI, seedForms } from "./support/forms";
import { submitLogin } from "./support/login";
import { ADMIN, expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer();
test.beforeAll(({ server }) => seedForms(server));

test.describe("signed in", () => {
  test.beforeEach(({ page }) => signIn(page));

  test("typing is shut out while a save is on its way", async ({ page, server }) => {
    await page.goto(edit(3));
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/edit-calldetails/3", (route) => held.then(() => route.continue()));
    await field(page, "Remarks").fill("No cooling");
    const sent = page.waitForRequest((request) => request.method() === "POST");
    await page.keyboard.press("ControlOrMeta+s");
    await sent;
    await expect(field(page, "Remarks")).toHaveCSS("opacity", "0.6");
    await page.keyboard.press("Backspace");
    await page.keyboard.type(", ring first");
    await expect(field(page, "Remarks")).toHaveValue("No cooling");
    release();
    await expectSaved(page);
    expect(await callsOf(server, "OLD-3")).toMatchObject([{ remarks: "No cooling" }]);
  });

  test("Esc, the cross and the backdrop ask before closing a dialog that was typed in", async ({ page }) => {
    await page.goto("/admin/add-and-manage-user");
    await page.getByRole("row", { name: "Mita Sen" }).getByRole("button", { name: "Edit" }).click();
    const designation = field(page.getByRole("dialog"), "Designation");
    await designation.fill("South desk");
    const ways = [
      () => designation.press("Escape"),
      () => button(page, "Dismiss").click(),
      () => page.mouse.click(5, 5),
    ];
    for (const dismiss of ways) {
      await dismiss();
      await button(page, "Keep editing").click();
      await expect(designation).toHaveValue("South desk");
    }
    await page.mouse.click(5, 5);
    await button(page, "Discard").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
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
  await button(page, "Add payment, photo or details").click();
  await field(page, "Amount collected (₹)").fill("9830012345");
  await button(page, "Save").click();
  await expect(page.getByText("is a very large amount")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Keep editing").click();
  await button(page, "Save").click();
  await button(page, "Save anyway").click();
  await expect.poll(() => callsOf(server, "OLD-3")).toMatchObject([{ receivefromEngineer: "9830012345.00" }]);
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

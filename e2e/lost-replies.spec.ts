import { button, expectSaved, field, fillCall, submitCall, typeNewCall } from "./support/call-form";
import { signInOnPhone } from "./support/engineer";
import { callsOf, edit, RAVI, seedForms } from "./support/forms";
import { saveAndLoseReply } from "./support/lost-reply";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer();
test.beforeAll(({ server }) => seedForms(server));

const ALREADY_SAVED = "This was already recorded";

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
    await expect(button(page, "Save as a separate call")).toBeFocused();
    await page.keyboard.press("Enter");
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

  test("a call deleted since its reply was lost is not reported as saved", async ({ page, server }) => {
    await typeNewCall(page, { "Call Number": "LOST-6", "Contact Number": "9200000006" });
    await saveAndLoseReply(page);
    const [{ calldetailsId }] = await callsOf(server, "LOST-6");
    await server.api("DELETE", `calldetails/delete/${calldetailsId}`);
    await button(page, "Submit").click();
    await expect(page.getByText("that call has been deleted since")).toBeVisible();
    await field(page, "Call Number").fill("LOST-7");
    await submitCall(page);
    expect(await callsOf(server, "9200000006")).toMatchObject([{ callNumber: "LOST-7" }]);
  });

  test("an editor does not clash with their own lost try", async ({ page, server }) => {
    await page.goto(edit(1));
    await field(page, "Route").fill("North");
    await saveAndLoseReply(page);
    await field(page, "Route").fill("South");
    await submitCall(page);
    expect(await callsOf(server, "OLD-1")).toMatchObject([{ route: "South" }]);
  });

  test("the business's name is put back too", async ({ page }) => {
    await page.goto("/admin/business");
    const name = field(page, "Business Name");
    await name.fill("Lakeside");
    await button(page, "Save").click();
    await expect(page.getByRole("banner")).toContainText("Lakeside");
    await name.fill("Wrong");
    await saveAndLoseReply(page, "Save");
    await name.fill("Lakeside");
    await Promise.all([
      page.waitForResponse((reply) => reply.request().method() === "POST"),
      button(page, "Save").click(),
    ]);
    await page.reload();
    await expect(name).toHaveValue("Lakeside");
  });
});

test("an engineer can take back an amount whose reply was lost", async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/engineer?job=3");
  await signInOnPhone(page, RAVI);
  await page.route("**/engineer/events", (route) => route.fetch().then(() => route.abort()));
  await button(page, "Add payment, photo or details").click();
  await field(page, "Amount collected (₹)").fill("700");
  await button(page, "Save").click();
  await expect.poll(() => callsOf(server, "OLD-3")).toMatchObject([{ receivefromEngineer: "700.00" }]);
  await button(page, "Take back ₹700.00").click();
  await button(page, "Yes, take it back").click();
  await expect.poll(() => callsOf(server, "OLD-3")).toMatchObject([{ receivefromEngineer: null }]);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

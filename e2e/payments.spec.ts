import type { Page } from "@playwright/test";
import { button, choose, expectSaved, field, fillCall, submitCall } from "./support/call-form";
import { PASSWORD } from "./support/engineer";
import { edit } from "./support/forms";
import { saveAndLoseReply } from "./support/lost-reply";
import { addCall, addMasters } from "./support/records";
import type { Server } from "./support/server";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer();
test.beforeAll(async ({ server }) => {
  await addMasters(server);
  const body = { engineername: "Bimal Roy", engineerMobilenumber: "9830000002", password: PASSWORD };
  await server.api("POST", "enginnerdetails/create", { body });
  for (const [at, receivefromEngineer] of [null, 500, 5500, 500].entries()) {
    await addCall(server, at + 1, { receivefromEngineer });
  }
});
test.beforeEach(({ page }) => signIn(page));

const view = (page: Page, id: number) => page.goto(`/admin/manage-calldetails?call=${id}`);
const section = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const radio = (page: Page, name: string) => page.getByRole("radio", { name });
const paymentsOf = async (server: Server, id: number) =>
  (await server.api("GET", `v1/calls/${id}/payments`)).body.data.map(
    ({ amount, method, takenBy }) => `${amount} ${method} ${takenBy}`,
  );
const heldBy = async (server: Server, id: string) =>
  Number(
    (await server.api("GET", "v1/cash")).body.data.find(({ engineerId }) => engineerId === id)?.holds ?? 0,
  );

test("one engineer takes an advance and another the rest, and each owes his own", async ({
  page,
  server,
}) => {
  const before = await heldBy(server, "1");
  const lines = section(page, "Payments").getByRole("listitem");
  await view(page, 1);
  await button(page, "Add payment").click();
  await expect(field(page, "Amount")).toBeFocused();
  await page.keyboard.type("250*2\n");
  await expect(lines).toHaveText([/Cash · Ravi Das.*Not handed in.*₹500.00/]);

  await button(page, "Add payment").click();
  await fillCall(page, { Amount: "3000", "Taken by": "Bimal Roy" });
  await expectAccessible(page);
  await saveAndLoseReply(page, "Save");
  await button(page, "Save").click();
  await expect(page.getByText("This was already recorded")).toBeVisible();
  await expect(section(page, "Payments")).toContainText("Total ₹3,500.00");
  await expect(section(page, "Money")).toContainText("₹3,500.00");
  await expect(section(page, "History").getByRole("listitem")).toHaveText([
    /added a payment of ₹3,000.00 \(Cash, Bimal Roy\).*Total now ₹3,500.00$/,
    /added a payment of ₹500.00 \(Cash, Ravi Das\)/,
    /added the call/,
  ]);
  expect([(await heldBy(server, "1")) - before, await heldBy(server, "2")]).toEqual([500, 3000]);

  await button(page, "Add payment").click();
  await field(page, "Amount").fill("500");
  await radio(page, "UPI").check();
  await button(page, "Save").click();
  await expect(page.getByRole("alertdialog")).toContainText("already has a payment of ₹500.00");
  await button(page, "Save anyway").click();
  await lines.getByRole("button", { name: /^Not received/ }).click();
  await lines.getByRole("button", { name: /^Reopen/ }).click();
  await lines.getByRole("button", { name: /^Confirm/ }).click();
  await expect(lines.last()).toContainText("Confirmed");
  await lines
    .last()
    .getByRole("button", { name: /^Reverse/ })
    .click();
  await saveAndLoseReply(page, "Reverse");
  await button(page, "Reverse").click();
  await expect(page.getByText("nothing was changed twice")).toBeVisible();

  await button(page, "Refund").click();
  await field(page, "Amount").fill("4000");
  await button(page, "Save").click();
  await expect(field(page, "Amount")).toHaveAccessibleDescription(
    "Only ₹3,500.00 has been paid on this call",
  );
  await field(page, "Amount").fill("100");
  await button(page, "Save").click();
  await expect(lines).toHaveText([/₹500.00/, /₹3,000.00/, /Reversed/, /Refund.*-₹100.00/]);
  await page.setViewportSize(PHONE);
  await expectAccessible(page);
});

test("the form asks what a changed amount is, and the answer outlives a lost reply", async ({
  page,
  server,
}) => {
  const collected = field(page, "Receive from Engineer");
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(edit(2));
  await choose(page, "Engineer", "Bimal Roy");
  await collected.fill("3000");
  await page.keyboard.press("Enter");
  await expect(radio(page, "A new payment of ₹2,500.00: the total is ₹3,000.00")).toBeVisible();
  await expect(button(page, "Save")).toBeDisabled();
  await radio(page, "A new payment of ₹3,000.00: the total is ₹3,500.00").check();
  await radio(page, "UPI").check();
  await expectAccessible(page);
  await saveAndLoseReply(page, "Save");
  await submitCall(page);
  expect(await paymentsOf(server, 2)).toEqual(["500.00 cash Ravi Das", "3000.00 upi Bimal Roy"]);

  await page.goto("/admin/call-details/part2/2");
  await collected.fill("3400");
  await button(page, "Submit").click();
  await radio(page, "A correction").check();
  await page.keyboard.press("Enter");
  await expectSaved(page);
  await view(page, 2);
  await expect(section(page, "Payments")).toContainText(/₹2,900.00.*Corrected from ₹3,000.00/);

  await page.goto(edit(2));
  await collected.fill("50");
  await button(page, "Add payment").click();
  await field(page, "Amount").fill("50");
  await page.keyboard.press("ControlOrMeta+s");
  await expect(collected).toHaveValue("3450.00");
  await submitCall(page);
  expect(await paymentsOf(server, 2)).toHaveLength(3);

  await page.goto(edit(2));
  await collected.fill("");
  await button(page, "Submit").click();
  await expect(page.getByRole("alertdialog")).toContainText("every payment on the call, ₹3,450.00 in all");
});

test("a payment that waited in a draft goes on top of a colleague's", async ({ page, server }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(edit(4));
  await field(page, "Receive from Engineer").fill("1200");
  await button(page, "Submit").click();
  await radio(page, "A new payment of ₹700.00").check();
  await page.route("**/admin/**", (route) => route.abort());
  await button(page, "Save").click();
  await expect(page.getByText("Could not reach the server")).toBeVisible();
  await page.unrouteAll();
  await server.api("POST", "v1/calls/4/payments", {
    body: { key: "a", amount: 200, method: "card", engineerId: 2 },
  });
  await page.reload();
  await expect(page.getByText("includes your new payment of ₹700.00")).toBeVisible();
  await button(page, "Submit").click();
  await expect(page.getByRole("dialog")).toContainText("Card · Bimal Roy");
  await radio(page, "Add ₹700.00 to theirs, making ₹1,400.00").check();
  await saveAndLoseReply(page, "Save");
  await page.reload();
  await submitCall(page);
  expect(await paymentsOf(server, 4)).toEqual([
    "500.00 cash Ravi Das",
    "200.00 card Bimal Roy",
    "700.00 cash Ravi Das",
  ]);
});

test("a code of 4821 on a ₹5,500 job cuts no debt", async ({ page, server }) => {
  const before = await heldBy(server, "1");
  await page.goto(edit(3));
  await field(page, "Actual Receive").fill("5500");
  await expect(radio(page, "An amount")).toBeChecked();
  await field(page, "Actual Receive").fill("4821");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Choose one before saving")).toBeVisible();
  await expect(radio(page, "An amount")).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expectSaved(page);
  expect(await heldBy(server, "1")).toBe(before);
  await view(page, 3);
  await expect(section(page, "Money")).toContainText("4821 (closure code)");

  await page.goto(edit(3));
  await expect(radio(page, "A closure code")).toBeChecked();
  await field(page, "Actual Receive").fill("48210");
  await radio(page, "An amount").check();
  await button(page, "Submit").click();
  await expect(page.getByRole("alertdialog")).toContainText(
    "₹48,210.00 in Actual Receive is more than was paid",
  );
  await button(page, "Keep editing").click();
  await field(page, "Actual Receive").fill("4821");
  await radio(page, "An amount").check();
  await submitCall(page);
  await view(page, 3);
  await expect(section(page, "Payments")).toContainText("₹679.00 not handed in");
  await expect(section(page, "History")).toContainText("Actual Receive: now an amount");

  await page.keyboard.press("Escape");
  await page.getByRole("row", { name: /C-3/ }).getByRole("link", { name: "Duplicate" }).click();
  await expect(field(page, "Contact Number")).toHaveValue("9000000003");
  await expect(field(page, "Receive from Engineer")).toHaveValue("");
  await expect(field(page, "Actual Receive")).toHaveValue("");
});

import { readFile } from "node:fs/promises";
import { read, utils } from "xlsx";
import { button } from "./support/call-form";
import { seedForms } from "./support/forms";
import { saveAndLoseReply } from "./support/lost-reply";
import { expect, expectAccessible, signIn, test, withServer } from "./support/test";

withServer();

test.beforeAll(async ({ server }) => {
  await seedForms(server);
  const payments = [
    [1, { amount: 1200, method: "upi", engineerId: "1", reference: "=UTR1" }],
    [2, { amount: 450, method: "card", engineerId: "1" }],
    [3, { amount: 500, method: "cash" }],
  ];
  for (const [id, payment] of payments) {
    const body = { key: `payment ${id}`, ...payment };
    expect((await server.api("POST", `v1/calls/${id}/payments`, { body })).status).toBe(201);
  }
});

test("one payment is confirmed, one refused and handed in, and the drawer adds up", async ({ page }) => {
  await signIn(page);
  await page.goto("/admin/settlements");
  const ravi = page.getByRole("row", { name: /Ravi Das/ });
  await expect(ravi).toContainText("₹1,650.00");
  await button(page, "Confirm payments").click();
  const sheet = page.getByRole("dialog");
  await sheet
    .getByRole("listitem")
    .filter({ hasText: "OLD-2" })
    .getByRole("button", { name: "Not received" })
    .click();
  await saveAndLoseReply(page, "Yes");
  await button(page, "Yes").click();
  await expect(page.getByText("Already recorded.")).toBeVisible();
  await expect(sheet.getByRole("listitem")).toHaveText([/UPI =UTR1/]);
  await expectAccessible(page);
  await sheet.getByRole("checkbox", { name: "Tick all" }).press("Space");
  await page.keyboard.press("Enter");
  await expect(sheet).toContainText("Nothing waits to be confirmed");
  await page.keyboard.press("Escape");

  await button(page, "Start settling").click();
  await expect(sheet).toContainText("₹1,250.00 still to hand in, on 2 calls");
  await expect(sheet.getByRole("checkbox", { name: "Tick all" })).toBeFocused();
  await page.keyboard.press("Space");
  await page.keyboard.press("Enter");
  await expect(sheet).toBeHidden();

  await page.getByRole("button", { name: "Money" }).click();
  await page.getByRole("link", { name: "Day book" }).click();
  await expect(page.getByRole("region", { name: "The drawer" })).toContainText("₹1,750.00");
  await expect(page.getByRole("table", { name: "Entries" })).toContainText("Card · Not received");
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export to Excel").click(),
  ]);
  const lines = utils.sheet_to_json(read(await readFile(await download.path())).Sheets["Day book"]);
  expect(lines).toContainEqual(expect.objectContaining({ Reference: "=UTR1", Note: "Confirmed", UPI: 1200 }));
  expect(lines).toContainEqual(
    expect.objectContaining({ Entry: "TOTAL", UPI: 1200, Card: 450, "Handed in": 1250 }),
  );
  expect(lines.at(-1)).toEqual({ Entry: "Cash that should be in the drawer", "Into the drawer": 1750 });
});

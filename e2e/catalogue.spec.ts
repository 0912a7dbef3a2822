import { button, choose, field, fillCall } from "./support/call-form";
import { csv, download } from "./support/files";
import { saveAndLoseReply } from "./support/lost-reply";
import { addMasters } from "./support/records";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer();

const PRICE_LIST = csv("voltas.csv", [
  "Voltas spares",
  "Part No,Description,UOM,Rate,MRP,Qty",
  '00451,Fan motor,Nos,"Rs. 1,200",1800,5',
  "R32,Gas,Kgs,600,950,2.5",
  "1.23E+11,Relay,Nos,40,90,",
]);

test("the owner imports a price list, scans a part, counts it, reverses a slip and reads the stock's value", async ({
  page,
  server,
}) => {
  await addMasters(server);
  await signIn(page);
  await page.goto("/admin/parts", { waitUntil: "networkidle" });
  await expect(page.getByText("No parts yet")).toBeVisible();

  await page.locator("input[type=file]").setInputFiles(PRICE_LIST);
  await expect(page.getByText("Is this the Cost or the Price?")).toBeVisible();
  await expect(button(page, "Import parts")).toBeDisabled();
  await choose(page, "Rate", "Cost");
  await choose(page, "Brand of these parts", "Voltas");
  await expect(page.getByRole("region", { name: "Rejected" })).toContainText(
    "A spreadsheet rounded this code",
  );
  await expectAccessible(page);
  await saveAndLoseReply(page, "Import parts");
  await button(page, "Carry on").click();
  await expect(
    page.getByText("2 parts added, 0 parts changed, opening stock received for 2 parts"),
  ).toBeVisible();

  await page.locator("input[type=file]").setInputFiles(await download(page, button(page, "Export")));
  await expect(page.getByText("The stock of 2 rows is left alone")).toBeVisible();
  await expect(button(page, "Nothing to import")).toBeDisabled();
  await button(page, "Cancel").click();

  await field(page, "Search parts").fill("00451");
  await page.keyboard.press("Enter");
  const movements = page.getByRole("table", { name: "Movements" }).locator("tbody tr");
  await expect(movements).toContainText(["Opening stock"]);
  await button(page, "Count").click();
  await fillCall(page, { Counted: "4", Reason: "One is broken" });
  await expect(page.getByText("The ledger says 5. This is 1 less than the ledger.")).toBeVisible();
  await saveAndLoseReply(page, "Save count");
  await button(page, "Save count").click();
  await expect(movements).toHaveCount(2);
  await button(page, "Send back").click();
  await field(page, "Quantity").fill("3");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: /^Reverse: Sent back/ }).click();
  await button(page, "Yes").click();
  await expect(movements).toContainText([
    "ReversalOurs+34",
    "ReversedOurs−31",
    "One is broken",
    "Opening stock",
  ]);
  await button(page, "Edit").click();
  await field(page, "Reorder level").fill("4");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog", { name: "Fan motor" })).toContainText("VoltasLow");
  await expectAccessible(page);

  await page.setViewportSize(PHONE);
  await page.goto("/admin/parts?add=r32", { waitUntil: "networkidle" });
  await field(page, "Name").fill("Knob");
  await button(page, "Save").click();
  await expect(page.getByText("Another part has this code")).toBeVisible();
  await field(page, "Code").fill("K-1");
  await button(page, "Save").click();
  await button(page, "K-1").click();
  await button(page, "Delete part").click();
  await button(page, "Yes").click();
  await expect(page.getByRole("table", { name: "Parts" }).locator("tbody tr")).toHaveCount(2);
  await expectAccessible(page);

  await page.goto("/admin/stock-reports");
  await expect(page.getByRole("row", { name: /Total/ })).toContainText("₹6,300.00");
  await expectAccessible(page);
});

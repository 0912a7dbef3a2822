import { button, field } from "./support/call-form";
import { csv } from "./support/files";
import { addCall, addMasters } from "./support/records";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer();

const FINISHED = { jobStatus: "Closed", gddate: "2025-04-03" };

test("the owner imports a card, fills its gap, prices a month, and a call says which rate it used", async ({
  page,
  server,
}) => {
  await addMasters(server);
  await addCall(server, 1, { ...FINISHED, warrantyTerms: "In Warranty" });
  await addCall(server, 2, { ...FINISHED, warrantyTerms: "Out of Warranty", receivefromEngineer: "1000" });
  await signIn(page);
  await page.goto("/admin/rates", { waitUntil: "networkidle" });
  await expect(page.getByText("No rates yet")).toBeVisible();

  const card = csv("card.csv", [
    "From,Brand,Warranty,Service Charge,Commission",
    "01/04/2025,Voltas,In Warranty,400,25%",
    "01/04/2025,Volts,,1,",
  ]);
  await page.locator("input[type=file]").setInputFiles(card);
  await expect(page.getByRole("dialog")).toContainText('Line 3: Brand "Volts" is not in Callbook');
  await button(page, "Import 1 rate").click();
  await button(page, "Change Voltas · In Warranty from 01/04/2025").click();
  await field(page, "From").fill("2025-05-01");
  await field(page, "Service Charge").fill("450");
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(page.getByRole("row", { name: /Ended/ })).toContainText("until 30/04/2025₹400.00");
  await expectAccessible(page);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export to Excel").click(),
  ]);
  await download.saveAs(test.info().outputPath("Rates.xlsx"));
  await page.locator("input[type=file]").setInputFiles(test.info().outputPath("Rates.xlsx"));
  await expect(page.getByRole("dialog")).toContainText("0 new rates, 2 already recorded");

  await page.goto("/admin/rates/apply?from=2025-04-01&to=2025-04-30", { waitUntil: "networkidle" });
  await expect(page.getByRole("table", { name: "Calls that no rate fits" })).toContainText("C-2");
  await page.setViewportSize(PHONE);
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Add rate for/ }).click();
  await field(page, "Commission %").fill("30");
  await button(page, "Save").click();
  await expect(button(page, "Apply to 2 calls")).toBeEnabled();

  await server.api("POST", "v1/rates", { body: { from: "2025-04-01", incentive: 50, withinDays: 2 } });
  await button(page, "Apply to 2 calls").click();
  await expect(page.getByText("changed since the preview")).toBeVisible();
  await button(page, "Apply to 2 calls").click();
  await expect(page.getByText("2 finished calls: nothing would change.")).toBeVisible();

  await page.goto("/admin/manage-calldetails?call=2");
  await expect(page.getByRole("region", { name: "Rates used" })).toContainText("30% of ₹1,000.00");
  await page.goto("/admin/call-details/part2/1");
  await expect(field(page, "Incentive")).toHaveValue("50.00");
  await expect(
    page.getByText("25% of ₹400.00, by the rate for Voltas · In Warranty from 01/04/2025"),
  ).toBeVisible();
});

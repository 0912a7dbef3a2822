import { button, field } from "./support/call-form";
import { addMasters } from "./support/records";
import { expect, expectAccessible, signIn, test, withServer } from "./support/test";

withServer();

test("the owner says what finishing requires, beside a colleague, and shows commission", async ({
  page,
  server,
}) => {
  await addMasters(server);
  await signIn(page);
  await page.goto("/admin/engineer-app", { waitUntil: "networkidle" });
  await expect(page.getByText("Nothing is required yet")).toBeVisible();

  await button(page, "Add rule").click();
  await field(page, "Brand").click();
  await page.getByRole("option", { name: "Voltas" }).click();
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toContainText("Choose at least one thing to require");
  await page.getByRole("checkbox", { name: "Serial" }).click();
  await button(page, "Save").click();
  const rule = page.getByRole("group", { name: "Voltas · Any service type" });
  await expect(rule.getByLabel("Serial")).toBeChecked();

  await server.api("PUT", "v1/finishing-rules/1", { body: { photo: true } });
  await rule.getByLabel("Signature").click();
  await expect(rule.getByLabel("Photo")).toBeChecked();
  await page.getByRole("switch").click();
  await expect(page.getByText("Engineers now see their commission")).toBeVisible();
  await page.reload({ waitUntil: "networkidle" });
  await expect(page.getByRole("switch")).toBeChecked();
  await expect(rule.getByRole("checkbox", { checked: true })).toHaveCount(3);
  await expectAccessible(page);

  await button(page, "Remove Voltas · Any service type").click();
  await page.getByRole("alertdialog").getByRole("button").last().click();
  await expect(page.getByText("Nothing is required yet")).toBeVisible();
});

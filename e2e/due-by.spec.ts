import { button, field, fillCall, submitCall, typeNewCall } from "./support/call-form";
import { addMasters } from "./support/records";
import { expect, signIn, test, withServer } from "./support/test";

withServer();
test.use({ timezoneId: "America/Los_Angeles" });

test("a call gets its pincode and Due by, on the business's clock wherever the browser is", async ({
  page,
  server,
}) => {
  await addMasters(server);
  await signIn(page);
  await page.goto("/admin/add-and-manage-brand", { waitUntil: "networkidle" });
  await button(page, "Not set: time allowed for Voltas").click();
  await field(page, "Hours allowed").fill("24");
  await page.keyboard.press("Enter");
  await expect(button(page, "24 hours: time allowed for Voltas")).toBeVisible();

  await typeNewCall(page, { Address: "Hadapsar, Pune-411028" });
  await expect(field(page, "Pincode")).toHaveAccessibleDescription("Saves as 411028, from the address.");
  await expect(field(page, "Due by")).toHaveAccessibleDescription(
    /^Voltas allows 24 hours, counted from now/,
  );
  await fillCall(page, { "Due by": "3/4/2025", "Due time": "25" });
  await button(page, "Submit").click();
  await expect(field(page, "Due by")).toHaveAccessibleDescription(/^Must be a date and a time/);
  await fillCall(page, { "Due time": "6pm" });
  await submitCall(page);
  const [call] = (await server.api("GET", "calldetails/get?pincode=411028")).body.data;
  expect(call.dueAt).toBe("2025-04-03T12:30:00.000Z");

  await page.goto(`/admin/calldetails/edit-calldetails/${call.calldetailsId}`, { waitUntil: "networkidle" });
  await expect(field(page, "Due time")).toHaveValue("18:00");
  await fillCall(page, { "Due time": "1930" });
  await submitCall(page);

  await expect(page.getByRole("columnheader", { name: "Due by" })).toBeHidden();
  await button(page, "Past Due by").click();
  await field(page, "Filter by pincode").fill("411028");
  await expect(page).toHaveURL(/pincode=411028/);
  await page.getByRole("cell", { name: "03/04/2025 19:30 (overdue)" }).click();
  await expect(page.getByRole("dialog")).toContainText("Due by: 03/04/2025 18:00 → 03/04/2025 19:30");
});

import fs from "node:fs";
import { read, utils } from "xlsx";
import { expect, expectAccessible, signIn, test, withServer } from "./support/test";

withServer();

test("an admin exports the list, cancels, and carries on after a failure", async ({ page, server }) => {
  const exportButton = page.getByRole("button", { name: "Export to Excel" });
  const overlay = page.getByRole("dialog");
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  async function savedFile(number) {
    await expect.poll(() => downloads.length).toBe(number);
    await expect(overlay).toBeHidden();
    const sheet = read(fs.readFileSync(await downloads.at(-1).path())).Sheets["Call Details"];
    return { name: downloads.at(-1).suggestedFilename(), rows: utils.sheet_to_json(sheet, { raw: false }) };
  }

  expect((await page.request.post("/screen/export", { data: {} })).status()).toBe(401);
  expect((await page.request.post("/screen/export/batch", { data: { lastId: 9 } })).status()).toBe(401);
  await signIn(page);

  const body = new FormData();
  const headings =
    "callDate,callNumber,brandName,customerName,contactNumber,productsName,warrantyTerms,serviceType,jobStatus";
  const line = (n) =>
    `2026-04-01,X-${n},Voltas,Asha,${9000000000 + n},Split AC,In Warranty,Repair,${n % 3 ? "Closed" : "Open"}`;
  body.set(
    "file",
    new File([[headings, ...Array.from({ length: 1200 }, (_, n) => line(n))].join("\n")], "calls.csv"),
  );
  expect((await server.api("POST", "calldetails/uploadexcel", { body })).status).toBe(200);

  await page.goto("/admin/dashboard");
  await exportButton.click();
  const whole = await savedFile(1);
  expect(whole.name).toMatch(/^call_details_\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d_Batch1\.xlsx$/);
  expect(whole.rows).toHaveLength(1200);
  expect(whole.rows[0]).toMatchObject({ "Call Date": "01/04/2026", "Contact Number": "9000000000" });
  await expect(page.getByText("Exported 1,200 calls")).toBeVisible();

  await page.route("**/screen/export/batch", () => {});
  await exportButton.click();
  await expect(overlay).toContainText("0%0 of 1,200 calls");
  await expectAccessible(page);
  await overlay.getByRole("button", { name: "Cancel" }).click();
  await expect(exportButton).toBeFocused();
  await page.unrouteAll();

  await page.getByRole("button", { name: "Not Close" }).click();
  await expect(page.getByText("400 calls").first()).toBeVisible();
  await page.route("**/screen/export/batch", (route) => route.abort(), { times: 1 });
  await exportButton.click();
  await expect(overlay.getByRole("alert")).toContainText("The connection to the server was lost");
  await overlay.getByRole("button", { name: "Try again" }).click();
  const filtered = await savedFile(2);
  expect([filtered.name, filtered.rows.length]).toEqual(["Filtered_Call_Details.xlsx", 400]);
});

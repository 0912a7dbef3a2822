import { button, choose, field } from "./support/call-form";
import { csv, drop, pickFile } from "./support/files";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer();
test.describe.configure({ mode: "serial" });

test.beforeEach(async ({ page }) => {
  await signIn(page);
  await page.goto("/admin/manage-calldetails", { waitUntil: "networkidle" });
});

const sample = (name) => `lib/testing/samples/${name}`;
const fileLine = (page, name) =>
  page.getByRole("list", { name: "Files" }).getByRole("listitem").filter({ hasText: name });
const found = async (server, number) => (await server.api("GET", `calldetails/get?number=${number}`)).body;

test("four portals' files go in with one look and one confirmation, each as its own import", async ({
  page,
}) => {
  const dumps = ["lg.xlsx", "voltas.xlsx", "whirlpool.xls", "ifb.xls"];
  await drop(page, [...dumps.map((name) => sample(`portals/${name}`)), "docs/call-list.png"]);
  await expect(button(page, "Import 400 calls")).toBeFocused({ timeout: 30_000 });
  await expect(fileLine(page, "call-list.png")).toContainText("Cannot be read");
  await expect(fileLine(page, "ifb.xls")).toContainText("IFB portal (new)");
  await expect(field(page, "Meaning of W/M")).toHaveText('Create "Washing Machine"');
  await expect(field(page, "Meaning of In")).toHaveText("In Warranty");
  await expectAccessible(page);
  await button(page, "Import 400 calls").click();
  await expect(page.getByRole("dialog", { name: "Import Complete" })).toContainText(
    "400 calls created from 4 files",
    {
      timeout: 30_000,
    },
  );
  await page.getByRole("link", { name: "History and Undo" }).click();
  await expect(button(page, "Undo")).toHaveCount(4);
});

test("the next dump holds back what staff typed, and lists what the portal has not closed", async ({
  page,
  server,
}) => {
  for (const [number, body] of [
    ["RN260400000", { gddate: "2026-04-21" }],
    ["RN260400050", { jobStatus: "Closed" }],
  ]) {
    const [{ calldetailsId }] = (await found(server, number)).data;
    expect((await server.api("PUT", `calldetails/update/${calldetailsId}`, { body })).status).toBe(200);
  }
  await pickFile(page, sample("portals/lg-next-day.xlsx"));
  await expect(button(page, "Import 30 and update 24")).toBeFocused();
  await expect(page.getByRole("dialog")).toContainText("New since the last file: “Ageing”.");
  await expect(page.getByRole("region", { name: "Finished here, open on the portal" })).toContainText(
    "RN260400050",
  );
  await expect(page.getByRole("region", { name: "Changes held back" })).toContainText(
    "21 Apr 2026 → 20 Apr 2026",
  );
  await page.setViewportSize(PHONE);
  await page.getByRole("checkbox", { name: "Accept all of RN260400000" }).click();
  await expectAccessible(page);
  await button(page, "Import 30 and update 25").click();
  await button(page, "Close").click();

  const [{ calldetailsId }] = (await found(server, "RN260400000")).data;
  await page.goto(`/admin/manage-calldetails?call=${calldetailsId}`);
  await expect(page.getByRole("dialog")).toContainText("Status in LG portal: Repair Completed");
});

test("an admin corrects a source and forgets it", async ({ page }) => {
  await page.goto("/admin/import-sources", { waitUntil: "networkidle" });
  await button(page, "Correct IFB portal").click();
  await choose(page, "Meaning of Mandatory", "Demo");
  await choose(page, "Field for Problem", "Ignore");
  await expectAccessible(page);
  await page.goto("/admin/manage-calldetails");
  await pickFile(page, sample("portals/ifb.xls"));
  await expect(button(page, "Update 38 calls")).toBeEnabled();
  await expect(page.getByRole("dialog")).toContainText("Ignored: “Problem”.");

  await page.goto("/admin/import-sources", { waitUntil: "networkidle" });
  await button(page, "Forget IFB portal").click();
  await page.getByRole("alertdialog").getByRole("button").last().click();
  await expect(page.getByRole("table", { name: "Sources" }).locator("tbody tr")).toHaveCount(3);
});

test("the preview offers to leave hidden rows out, asks for the call number and adds an engineer", async ({
  page,
}) => {
  await pickFile(page, sample("awkward/hidden-row.xlsx"));
  await expect(button(page, "Import 3 calls")).toBeEnabled();
  await page.getByRole("checkbox", { name: "Leave out 1 hidden row" }).click();
  await expect(button(page, "Import 2 calls")).toBeEnabled();
  await button(page, "Cancel").click();

  const headings =
    "Slip,Call Date,Brand,Customer Name,Mobile,Product,Warranty,Service Type,Status,Technician";
  await pickFile(
    page,
    csv("walk-ins.csv", [headings, "W-1,01/04/2026,LG,Asha Sen,9000000001,REF,AMC,Demo,Open,Joy Paul"]),
  );
  await expect(page.getByRole("status")).toContainText("Still needed: Call Number");
  await button(page, "The file has none").click();
  await field(page, "Meaning of Joy Paul").click();
  await page.getByRole("option", { name: "Add as an engineer" }).click();
  await field(page, "Engineer Mobile Number").fill("6000200001");
  await button(page, "Add engineer").click();
  await button(page, "Done").click();
  await expect(page.getByRole("region", { name: "New calls" })).toContainText("Joy Paul");
});

import { utils, write } from "xlsx";
import { button, choose, field } from "./support/call-form";
import { csv, download, pickFile } from "./support/files";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer();

test.beforeEach(async ({ page }) => {
  await signIn(page);
  await page.goto("/admin/manage-calldetails");
});

const calls = (page) => page.getByRole("table", { name: "Calls" }).locator("tbody tr");
const preview = (page) => page.getByRole("dialog", { name: "Import Preview" });
const figures = (page) => page.getByRole("dialog").locator("dl").first().locator("dd");

async function pick(page, label, option) {
  await field(page, label).click();
  await page.getByRole("option", { name: option }).first().click();
}

const HEADINGS = "Our Ref,Raised,Party,Cell,Item,Stage";

test("maps an unfamiliar file once, takes the next day's without remapping, and undoes it", async ({
  page,
}) => {
  await pickFile(
    page,
    csv("monday.csv", [
      HEADINGS,
      "V-1,03/04/2025,Asha Banerjee,9000000001,Split AC,Open",
      "V-2,03/04/2025,Ravi Das,9000000002,Cooler,Job Done",
      "V-3,03/05/2025,Mina Roy,12345,Split AC,Open",
    ]),
  );
  await expect(button(page, "Import")).toBeDisabled();
  await expectAccessible(page);
  for (const [label, heading] of [
    ["Call Number", "Our Ref"],
    ["Call Date", "Raised"],
    ["Customer Name", "Party"],
    ["Contact Number", "Cell"],
    ["Product Name", "Item"],
    ["Job Status", "Stage"],
  ]) {
    await pick(page, `Column for ${label}`, heading);
  }
  await choose(page, "Brand Name for every new call", "Voltas");
  await pick(page, "Warranty Terms for every new call", "In Warranty");
  await pick(page, "Service Type for every new call", "Breakdown");
  await expect(figures(page)).toHaveText(["2", "0", "0", "0", "1"]);
  await expect(preview(page)).toContainText("3 Apr 2025");
  await pick(page, "Date order", "Month first");
  await expect(preview(page)).toContainText("4 Mar 2025");
  await expect(field(page, "Meaning of Job Done")).toHaveText("Closed");
  await pick(page, "Meaning of Job Done", 'Create "Job Done"');
  await expect(field(page, "Outcome of Job Done")).toHaveText("Its calls are finished");
  await button(page, "Import 2 calls").click();
  await expect(page.getByRole("dialog", { name: "Import Complete" })).toBeVisible();
  const rejected = await download(page, button(page, "Download rejected rows"));
  expect(rejected.name).toBe("monday-rejected.xlsx");
  await button(page, "Close").click();
  await expect(calls(page)).toHaveCount(2);

  await pickFile(page, rejected);
  await expect(figures(page)).toHaveText(["0", "0", "0", "0", "1"]);
  await expect(preview(page)).toContainText("12345");
  await button(page, "Cancel").click();

  await pickFile(
    page,
    csv("tuesday.csv", [
      HEADINGS,
      "V-1,03/04/2025,Asha Banerjee,9000000001,Split AC,Part Pending",
      "V-2,03/04/2025,Ravi Das,9000000002,Cooler,Open",
      "V-4,03/06/2025,Tara Sen,9000000004,Geyser,Open",
    ]),
  );
  await expect(button(page, "Import 1 and update 1")).toBeFocused();
  await expect(preview(page)).toContainText("6 Mar 2025");
  await expect(figures(page)).toHaveText(["1", "1", "1", "0", "0"]);
  await expect(page.getByRole("region", { name: "Changes", exact: true })).toContainText(
    "Open → Part Pending",
  );
  await expect(page.getByRole("checkbox", { name: "Reopen 1 closed call" })).not.toBeChecked();
  await expectAccessible(page);
  const desktop = page.viewportSize();
  await page.setViewportSize(PHONE);
  await expect(figures(page).last()).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Import 1 and update 1")).toBeInViewport({ ratio: 1 });
  await button(page, "Import 1 and update 1").click();
  await button(page, "Close").click();
  await page.setViewportSize(desktop);
  await expect(calls(page)).toHaveCount(3);
  await expect(calls(page).filter({ hasText: "Asha" })).toContainText("Part Pending");

  await button(page, "Template and past imports").click();
  const template = await download(page, page.getByRole("menuitem", { name: "Download template" }));
  expect(template.buffer.toString()).toContain("Call Date,Brand Name,Customer Name");

  await button(page, "Template and past imports").click();
  await page.getByRole("menuitem", { name: "Import history" }).click();
  await page
    .getByRole("row")
    .filter({ hasText: "tuesday.csv" })
    .getByRole("button", { name: "Undo" })
    .click();
  await button(page, "Undo import").click();
  await expect(page.getByRole("dialog", { name: "Import undone" })).toBeVisible();
  await page.goto("/admin/manage-calldetails");
  await expect(calls(page)).toHaveCount(2);
  await expect(calls(page).filter({ hasText: "Asha" })).not.toContainText("Part Pending");
});

test("previews the chosen sheet of a workbook, and a tab closed before confirming adds nothing", async ({
  page,
  server,
}) => {
  const headings = "Call No,Call Date,Brand,Customer Name,Mobile,Product,Warranty,Service Type,Status";
  const call = (n) => `S-${n},2025-03-01,LG,Customer ${n},${7_000_000_000 + n},Fridge,AMC,Service,Open`;
  const book = utils.book_new();
  for (const [name, lines] of Object.entries({ North: [call(1)], South: [call(2), call(3)] })) {
    utils.book_append_sheet(
      book,
      utils.aoa_to_sheet([headings, ...lines].map((line) => line.split(","))),
      name,
    );
  }
  await pickFile(page, { ...csv("zones.xlsx", []), buffer: write(book, { type: "buffer" }) });
  await expect(figures(page).first()).toHaveText("1");
  await pick(page, "Sheet", "South");
  await expect(button(page, "Import 2 calls")).toBeEnabled();
  await page.close();
  expect((await server.api("GET", "calldetails/get?number=S-")).body.totalRecords).toBe(0);
});

// IMPORT_TEST_ROWS=100000 runs this at the embedded database's limit.
const ROWS = Number(process.env.IMPORT_TEST_ROWS ?? 20_000);

test("a large file goes in small pieces, survives a lost reply, and leaves nothing when cancelled", async ({
  page,
}) => {
  test.setTimeout(60_000 + ROWS * 3);
  const slow = { timeout: 30_000 + ROWS * 2 };
  const file = csv("large.csv", [
    "Call Number,Call Date,Brand,Customer Name,Mobile,Product,Warranty,Service Type,Status,Address",
    ...Array.from(
      { length: ROWS },
      (_, n) =>
        `L-${n},2025-03-01,LG,Customer ${n},${8_000_000_000 + n},Fridge,AMC,Service,Open,${n} ${"Long Road ".repeat(14)}`,
    ),
  ]);
  expect(file.buffer.length).toBeGreaterThan(4_000_000);
  const sizes = [];
  await page.route("**/admin/manage-calldetails", async (route) => {
    const size = route.request().postDataBuffer()?.length ?? 0;
    if (size < 100_000 || sizes.push(size) !== 1) return route.continue();
    await route.fetch();
    await route.abort();
  });

  await pickFile(page, file);
  await expect(preview(page).getByRole("status")).toContainText(/: [1-9]\d?%/, slow);
  await button(page, "Cancel").click();
  await expect(page.getByText("Import cancelled. Nothing was added.")).toBeVisible();

  const count = ROWS.toLocaleString("en-IN");
  await pickFile(page, file);
  await expect(figures(page).first()).toHaveText(count, slow);
  await expect(preview(page)).toContainText("Everyone else will wait");
  await button(page, `Import ${count} calls`).click();
  const overlay = page.getByRole("dialog", { name: "Uploading..." });
  expect(await overlay.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await expect(page.getByRole("dialog", { name: "Import Complete" })).toContainText(
    `${count} calls created`,
    slow,
  );
  expect(Math.max(...sizes)).toBeLessThan(4_000_000);
});

test("a source remembers that its numbers are codes, and its later files leave cash owed", async ({
  page,
}) => {
  const dump = (number: number) =>
    csv("godrej.csv", [
      "Docket No,Logged On,Make,Client Name,Mobile,Appliance,Warranty,Job Type,Status,Closure Code,Amount Collected",
      `G-${number},03/04/2025,Godrej,Asha Banerjee,900000700${number},Split AC,AMC,Service,Closed,4821,5500`,
    ]);
  await pickFile(page, dump(1));
  await expect(field(page, "They are")).toHaveText("Closure codes");
  await expect(preview(page)).toContainText("₹5,500.00 was collected");
  await expect(field(page, "That cash")).toHaveText("Yes, nobody owes it");
  await expectAccessible(page);
  await button(page, "Import 1 call").click();
  await expect(page.getByRole("dialog")).toContainText("₹5,500.00, settled");

  await page.goto("/admin/import-sources", { waitUntil: "networkidle" });
  await button(page, "Correct godrej").click();
  const kept = page.getByRole("region", { name: "Reading" }).getByLabel("Actual Receive");
  await expect(kept).toHaveText("Closure codes");
  await expectAccessible(page);
  await kept.click();
  await page.getByRole("option", { name: "Amounts received" }).click();
  await expect(page.getByText("Source corrected")).toBeVisible();

  await page.goto("/admin/manage-calldetails");
  await pickFile(page, dump(2));
  await expect(preview(page)).toContainText("₹679.00 was collected");
  await expect(field(page, "That cash")).toHaveText("No, engineers still hold it");
  await pick(page, "They are", "Closure codes");
  await expect(preview(page)).toContainText("₹5,500.00 was collected");
});

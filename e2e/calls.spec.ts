import fs from "node:fs";
import * as XLSX from "xlsx";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";
import { scriptWeight } from "./support/weight";

// The server and the browser sit on either side of the business's own time zone.
withServer({ TZ: "America/Los_Angeles" });
test.use({ timezoneId: "Pacific/Auckland" });
test.describe.configure({ mode: "serial" });

test.beforeEach(async ({ page }) => {
  await signIn(page);
  await page.goto("/admin/dashboard");
});

const rows = (page) => page.getByRole("table", { name: "Calls" }).locator("tbody tr");
const row = (page, text) => rows(page).filter({ hasText: text });
const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const view = (page) => page.getByRole("dialog", { name: "Call Detail Information" });

async function importFile(page, file) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import Excel").click();
  await (await chooser).setFiles(file);
}

test("imports a brand's file, and skips the same calls in the next one", async ({ page }) => {
  await expect(page.getByText("No calls yet")).toBeVisible();
  await expectAccessible(page);
  await importFile(page, { name: "calls.pdf", mimeType: "application/pdf", buffer: Buffer.from("a,b") });
  await expect(page.getByText("Please upload a valid CSV file")).toBeVisible();

  const result = page.getByRole("dialog", { name: "Duplicate Numbers Found" });
  for (const [file, mobile] of [
    ["calls-clean.csv", "6000000005"],
    ["calls-portal-dump.csv", "9123400002"],
  ]) {
    await importFile(page, `lib/testing/samples/${file}`);
    await button(page, /^Import( 10 calls)?$/).click();
    await expect(result).toContainText(mobile);
    await expectAccessible(page);
    await button(result, "Close").last().click();
    await expect(rows(page)).toHaveCount(10);
  }
  await expectAccessible(page);
});

test("filters combine, show as chips, and survive reload and Back", async ({ page }) => {
  await expect(button(page, /^Engineer Not Assigned/)).toContainText("10");
  for (const [name, count] of [
    ["Not Close", 4],
    ["FollowUp", 2],
    ["Commission OW", 7],
    ["Amount Missmatched 1", 1],
  ]) {
    await button(page, name).click();
    await expect(rows(page)).toHaveCount(count);
    await expect(button(page, name)).toBeFocused();
    await button(page, name).click();
    await expect(rows(page)).toHaveCount(10);
  }

  await button(page, "Not Close").click();
  await expect(rows(page)).toHaveCount(4);
  await page.getByRole("combobox", { name: "Brand" }).click();
  await page.getByRole("option", { name: "Daikin" }).click();
  await expect(rows(page)).toHaveCount(2);
  await page.reload();
  await expect(button(page, "Remove filter Brand: Daikin")).toBeVisible();
  await page.goBack();
  await expect(rows(page)).toHaveCount(4);

  await page.getByRole("searchbox").fill("nobody");
  await expect(page.getByText("No calls match")).toBeVisible();
  await button(page, "Clear all").click();
  await expect(rows(page)).toHaveCount(10);
  await expect(page.getByRole("searchbox")).toHaveValue("");
});

test("Ctrl+K finds calls and screens, over a call's view or a form", async ({ page }) => {
  const palette = page.getByRole("dialog", { name: "Search" });
  const search = async (keys) => {
    await page.keyboard.press("ControlOrMeta+k");
    await page.keyboard.type(keys);
  };
  await page.waitForLoadState("networkidle");
  // Typed while the palette loads.
  await search("call new");
  await expect(palette.getByRole("combobox")).toHaveValue("call new");
  await expect(palette.getByRole("option")).toHaveText([/Add Call Details/]);
  await page.keyboard.press("Enter");
  const name = page.getByRole("textbox", { name: "Customer Name" });
  await name.fill("Unsaved");

  await search("9123400002");
  await expect(palette.getByRole("option", { selected: true })).toContainText("9123400002");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await button(page, "Keep editing").click();
  await expect(name).toBeFocused();

  // Enter comes while the rows of other words are still shown.
  await search("9123400002");
  await expect(palette.getByRole("status")).toHaveText(/found/);
  await palette.getByRole("combobox").fill("6000000005");
  await page.keyboard.press("Enter");
  await button(page, "Discard").click();
  await expect(view(page)).toContainText("6000000005");
  await search("9123400002\n");
  await expect(view(page)).toContainText("9123400002");

  await page.route(/findCalls/, (route) => route.abort(), { times: 1 });
  await search("");
  await palette.getByRole("combobox").fill("00005 60000");
  await expect(palette.getByRole("status")).toContainText("Could not reach the server");
  await page.keyboard.press("Enter");
  await palette.getByRole("option", { name: "Show all results in the list" }).click();
  await expect(rows(page)).toHaveText([/6000000005/]);

  await button(page, "Search").click();
  await expect(palette).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "Search")).toBeFocused();
});

test("the list is light, and a slow earlier reply never replaces a later one", async ({ page }) => {
  await page.waitForLoadState("networkidle");
  expect(await scriptWeight(page)).toBeLessThan(250_000);

  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/search=Voltas-none/, async (route) => {
    await held;
    await route.continue().catch(() => {});
  });
  const slow = page.waitForRequest(/search=Voltas-none/);
  await page.getByRole("searchbox").fill("Voltas-none");
  await slow;
  await expect(page.getByRole("table", { name: "Calls" })).toHaveAttribute("aria-busy", "true");
  await page.getByRole("searchbox").fill("DK-");
  await expect(rows(page)).toHaveCount(2);
  release();
  await (await slow).response();
  await button(page, "Customer Name").hover();
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByRole("searchbox")).toBeFocused();
  await expect(page).toHaveURL(/search=DK-$/);
});

test("a date range applies on Show, and not on Cancel", async ({ page }) => {
  const picker = page.getByRole("dialog", { name: "Call Date range" });
  await button(page, "Call Date").click();
  await button(picker, "Yesterday").click();
  await button(picker, "Cancel").click();
  await expect(page).not.toHaveURL(/callFrom/);

  await button(page, "Call Date").click();
  await picker.getByLabel("From").fill("2026-04-31");
  await expect(picker.getByRole("img", { name: "Type the date as yyyy-MM-dd" })).toBeVisible();
  await expect(button(picker, "Show")).toBeDisabled();
  await picker.getByLabel("From").fill("2026-04-10");
  await button(picker, /April 13th/).click();
  await button(picker, /April 1st/).click();
  await expectAccessible(page);
  await button(picker, "Show").click();
  await expect(button(page, "Remove filter Call Date: 2026-04-01 to 2026-04-13")).toBeVisible();
  await expect(rows(page)).toHaveCount(3);

  await button(page, "Call Date").click();
  await button(picker, "Clear").click();
  await expect(rows(page)).toHaveCount(10);
});

test("a column sorts on one click and is restored on the next", async ({ page }) => {
  await expect(rows(page).first()).toContainText("Joseph Mathew");
  await button(page, "Customer Name").click();
  await expect(rows(page).first()).toContainText("Asha Banerjee");
  await button(page, "Customer Name").click();
  await expect(rows(page).first()).toContainText("Joseph Mathew");
});

test("finds and views a call by keyboard alone", async ({ page }) => {
  await page.waitForLoadState("networkidle");
  await page.keyboard.press("/");
  await page.keyboard.type("+91 60000 00005");
  await expect(rows(page)).toHaveCount(2);
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(view(page)).toContainText("DK-5001 · Imran Qureshi");
  await expect(view(page).getByRole("region", { name: "Other calls" })).toContainText("DK-5002");
  await expect(view(page).getByRole("region", { name: "History" })).toContainText("added the call by import");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(row(page, "DK-5001")).toBeFocused();
});

test("edits a call and its Part II, and it is all there after a crash", async ({ page, server }) => {
  await page.getByRole("searchbox").fill("26001");
  await expect(rows(page)).toHaveCount(1);
  await rows(page).getByRole("link", { name: "Edit" }).click();
  await expect(page.getByLabel("Call Date")).toHaveValue("2026-04-01");
  await page.getByLabel("Parts").fill("Capacitor 45 µF");
  await page.keyboard.press("Control+s");
  await expect(page.getByRole("searchbox")).toHaveValue("26001");

  await rows(page).getByRole("link", { name: "Proceed" }).click();
  await page.getByLabel("Service Charge").fill("1000+18%");
  await button(page, "Submit").click();
  await button(rows(page), "View").click();
  await expect(page).toHaveURL(/call=/);

  await server.restart();
  await page.reload();
  await expect(view(page)).toContainText("Call Date01/04/2026");
  await expect(view(page)).toContainText("Total Amount₹1,180.00");
  await expect(view(page).getByRole("region", { name: "History" })).toContainText("empty → Capacitor 45 µF");
});

test("Duplicate starts a new call for the same customer", async ({ page }) => {
  await row(page, "VT-26002").getByRole("link", { name: "Duplicate" }).click();
  await expect(page.getByLabel("Customer Name")).toHaveValue("Ravi Menon");
  await expect(page.getByLabel("Contact Number")).toHaveValue("9123400002");
});

test("a deleted call goes to the bin, to be restored or erased", async ({ page }) => {
  for (const callNumber of ["WP-0310", "LG-77012"]) {
    await button(row(page, callNumber), "Delete").click();
    await expect(page.getByRole("alertdialog")).toContainText("Are you sure you want to delete?");
    await button(page, "Yes").click();
    await expect(row(page, callNumber)).toHaveCount(0);
    await expect(page.getByRole("alertdialog")).toHaveCount(0);
  }
  await page.goto("/admin/dashboard");
  await button(page, "Bin").click();
  await expect(rows(page)).toHaveCount(2);
  await button(row(page, "LG-77012"), "Restore").click();
  await expect(rows(page)).toHaveCount(1);
  await button(rows(page), "Erase for good").click();
  await button(page, "Yes").click();
  await expect(page.getByText("The bin is empty")).toBeVisible();
  await page.goto("/admin/dashboard");
  await expect(rows(page)).toHaveCount(9);
});

test("exports what the filters select", async ({ page }) => {
  await page.getByRole("searchbox").fill("VT-");
  await expect(rows(page)).toHaveCount(3);
  const downloading = page.waitForEvent("download");
  await button(page, "Export to Excel").click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("Filtered_Call_Details.xlsx");

  const sheet = XLSX.read(fs.readFileSync(await download.path())).Sheets["Call Details"];
  const exported = XLSX.utils.sheet_to_json(sheet, { raw: false });
  expect(exported).toHaveLength(3);
  expect(exported.find((call) => call["Call Number"] === "VT-26001")).toMatchObject({
    "Call Date": "01/04/2026",
    "IDU Serial No": "004512345678901234567",
    Parts: "Capacitor 45 µF",
  });
});

test("pages hold 50 calls, and a filter returns to the first", async ({ page, server }) => {
  const lines = Array.from(
    { length: 60 },
    (_, n) => `P-${n},2026-01-05,LG,Paged ${n},${9100000000 + n},Microwave,AMC,Demo,Closed`,
  );
  const header = "Call No,Call Date,Brand,Customer Name,Mobile,Product,Warranty,Service Type,Status";
  const body = new FormData();
  body.set("file", new File([[header, ...lines].join("\n")], "more.csv"));
  await server.api("POST", "calldetails/uploadexcel", { body });

  await page.reload();
  await expect(rows(page)).toHaveCount(50);
  await expect(button(page, "Prev")).toBeDisabled();
  await button(page.getByRole("navigation", { name: "Pages" }), "Next").click();
  await expect(rows(page)).toHaveCount(19);
  await button(page, "Commission OW").click();
  await expect(rows(page)).toHaveCount(50);
  await page.goto("/admin/manage-calldetails?page=99&brandId=x&callFrom=soon");
  await expect(rows(page)).toHaveCount(19);
});

test("on a phone, rows are cards and nothing scrolls sideways", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await button(page, "Filters").click();
  await button(page, "Not Close").click();
  await expect(page.getByRole("status").first()).toHaveText("4 calls");
  await expect(page.getByRole("columnheader")).toHaveText(["Customer Name", "Brand"]);
  await button(page, "Brand").last().click();
  await expect(page.getByRole("columnheader", { name: "Brand" })).toHaveAttribute("aria-sort", "ascending");
  expect(await page.locator("main").evaluate((main) => main.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
  await expectAccessible(page);
});

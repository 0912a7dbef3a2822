import { choose } from "./support/call-form";
import { csv, pickFile } from "./support/files";
import { ADMIN, expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer();
test.beforeEach(({ page }) => signIn(page));

const rows = (page) => page.locator("tbody tr");
const row = (page, name) => rows(page).filter({ has: page.getByText(name, { exact: true }) });
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const field = (scope, name) => scope.getByLabel(name, { exact: true });
const dialog = (page) => page.getByRole("alertdialog");

async function open(page, path) {
  await page.goto(`/admin/add-and-manage-${path}`, { waitUntil: "networkidle" });
}

async function expectFailureOffline(page, words) {
  await page.context().setOffline(true);
  await button(page, "Submit").click();
  await expect(page.locator("form").getByRole("alert")).toContainText(`${words}. Could not reach the server`);
  await page.context().setOffline(false);
}

async function apiPoster(page) {
  const login = { emailOrPhone: ADMIN.email, password: ADMIN.password };
  const { token } = await (await page.request.post("/api/admin/login", { data: login })).json();
  return async (path, data) => {
    const reply = await page.request.post(`/api/${path}`, {
      data,
      headers: { authorization: `Bearer ${token}` },
    });
    expect(reply.status(), await reply.text()).toBe(201);
  };
}

test("adds, renames, disables and deletes a value on each name-only screen", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 1000 });
  for (const [path, label, noun, failure, height = "none"] of [
    ["brand", "Brand Name", "brand", "Failed to create brand"],
    ["product", "Product Name", "product", "Failed to create product"],
    ["warranty", "Warranty Type", "warranty", "Failed to create warranty", "400px"],
    ["servicetype", "Service Type", "service", "Failed to create service", "1000px"],
    ["jobstatus", "Job Status", "job status", "Failed to create jobstatus"],
  ]) {
    await open(page, path);
    await field(page, label).fill(" Frist ");
    await expectFailureOffline(page, failure);
    await button(page, "Submit").click();
    await expect(page.getByText("Created Successfully")).toBeVisible();
    await expect(page.getByRole("table").locator("..")).toHaveCSS("max-height", height);
    await button(row(page, "Frist"), "Edit").click();
    await expect(field(rows(page), label)).toHaveValue("Frist");
    await field(rows(page), label).fill("First");
    await page.keyboard.press(path === "brand" ? "Control+s" : "Enter");
    await expect(button(row(page, "First"), "Edit")).toBeFocused();
    await button(row(page, "First"), "Active").click();
    await expect(button(row(page, "First"), "Disable")).toBeEnabled();
    await expectAccessible(page);
    await button(row(page, "First"), "Delete").click();
    await expect(dialog(page)).toContainText(`Confirm DeleteAre you sure you want to delete this ${noun}?`);
    await button(dialog(page), "Yes").click();
    await expect(dialog(page)).toBeHidden();
    await expect(row(page, "First")).toHaveCount(0);
  }
});

test("pages and searches through the address, and keeps what was typed after a refusal", async ({ page }) => {
  const post = await apiPoster(page);
  for (let number = 10; number < 72; number++)
    await post("productsadd/create", { productname: `Model ${number}` });
  await open(page, "product");
  const pages = page.getByRole("navigation", { name: "Pages" });
  await expect(rows(page)).toHaveCount(10);
  await expect(button(pages, "Prev")).toBeDisabled();
  await button(pages, "4").click();
  await expect(pages.getByRole("button")).toHaveText(["Prev", "2", "3", "4", "5", "6", "Next"]);
  await field(page, "Search products").fill("model 7");
  await expect(page).toHaveURL(/product\?search=model\+7$/);
  await page.reload({ waitUntil: "networkidle" });
  await expect(rows(page)).toHaveText([/Model 70/, /Model 71/]);

  await field(page, "Product Name").fill("MODEL 10");
  await button(page, "Submit").click();
  await expect(page.getByText("MODEL 10 already exists")).toBeVisible();
  await expect(field(page, "Product Name")).toBeFocused();
  await field(page, "Product Name").fill("Water Purifier");
  await page.keyboard.press("Enter");
  await expect(row(page, "Water Purifier")).toBeVisible();
  await expect(button(pages, "Next")).toBeDisabled();
});

test("guards a status that calls hold, and merges two spellings of a brand", async ({ page }) => {
  const post = await apiPoster(page);
  await post("productsadd/create", { productname: "Split AC" });
  for (const [index, brandName] of ["Voltas", "Voltass"].entries()) {
    await post("brandsadd/create", { brandname: brandName });
    await post("calldetails/create", {
      callDate: "2026-04-01",
      callNumber: `VL-${index}`,
      brandName,
      customerName: "Asha Banerjee",
      contactNumber: `900000000${index}`,
      productsName: "Split AC",
      warrantyTerms: "AMC",
      serviceType: "Breakdown",
      jobStatus: "Part Pending",
    });
  }

  await open(page, "jobstatus");
  await button(row(page, "Part Pending"), "Delete").click();
  await button(dialog(page), "Yes").click();
  await expect(dialog(page)).toContainText("Part Pending is on 2 calls, so it cannot be deleted");
  await expect(button(dialog(page), "Disable")).toBeEnabled();
  await expectAccessible(page);
  await button(dialog(page), "Disable").click();
  await expect(button(row(page, "Part Pending"), "Disable")).toBeVisible();
  await field(page, "Outcome of Part Pending").click();
  await page.getByRole("option", { name: "Finished" }).click();
  await expect(dialog(page)).toContainText("2 calls with this status will count as finished.");
  await expect(dialog(page)).toContainText("GD dates and TAT stay as they are");
  await button(dialog(page), "Yes").click();
  await expect(field(page, "Outcome of Part Pending")).toHaveText("Finished");

  await open(page, "brand");
  await button(row(page, "Voltass"), "Merge into").click();
  await dialog(page).getByRole("combobox").click();
  await page.getByRole("option", { name: "Voltas" }).click();
  await expect(dialog(page)).toContainText("1 call will move to Voltas.");
  await expectAccessible(page);
  await button(dialog(page), "Merge").click();
  await expect(rows(page)).toHaveText([/Voltas formerly Voltass/]);
  await rows(page).getByRole("link", { name: "2" }).click();
  await expect(rows(page)).toHaveText([/VL-1/, /VL-0/]);
});

test("adds an engineer with a generated password, and edits them on a phone", async ({ page }) => {
  await open(page, "engineer");
  await button(page, "Generate Password").click();
  await expect(page.getByText("Invalid Data for Password Generation")).toBeVisible();
  await field(page, "Engineer Name").fill("Ravi Das");
  await field(page, "Engineer Mobile Number").pressSequentially("98300-1x");
  await field(page, "Engineer City").fill("Howrah");
  await button(page, "Generate Password").click();
  await expect(field(page, "Password")).toHaveValue("Ravi@98#30");
  await button(page, "Submit").click();
  await expect(page.getByText("Mobile number must be exactly 10 digits")).toBeVisible();
  await field(page, "Engineer Mobile Number").fill("9830012345");
  await expectFailureOffline(page, "Failed to create engineer");
  await button(page, "Submit").click();
  await expect(row(page, "Ravi Das")).toContainText("9830012345Howrah");

  await button(rows(page), "Edit").click();
  await field(rows(page), "Engineer City").fill("Discarded");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(row(page, "Ravi Das")).toContainText("Howrah");

  await page.setViewportSize(PHONE);
  await button(rows(page), "Edit").click();
  await field(rows(page), "Engineer City").fill("Kolkata");
  await button(rows(page), "Save").click();
  await expect(row(page, "Ravi Das")).toContainText("Kolkata");
  await expectAccessible(page);
  expect(await page.locator("main").evaluate((main) => main.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
});

async function chooseTarget(page, from, into) {
  await button(from, "Merge into").click();
  await dialog(page).getByRole("combobox").click();
  await page.getByRole("option", { name: into }).click();
}

const HEADINGS = "Call Number,Call Date,Brand,Customer Name,Mobile,Product,Warranty,Service Type,Status";

test("chooses new statuses' outcomes in an import, and is told what merging one does to GD dates", async ({
  page,
}) => {
  await page.goto("/admin/manage-calldetails");
  await pickFile(
    page,
    csv("statuses.csv", [
      HEADINGS,
      "ST-1,01/04/2026,Voltas,Mina Roy,9000000011,Split  AC,AMC,Service,Customer Refused",
      "ST-2,01/04/2026,Voltas,Tara Sen,9000000012,Split AC,AMC,Service,Job Done",
      "ST-3,01/04/2026,Voltas,Amit Pal,9000000013,Split AC,AMC,Service,Cancelled",
    ]),
  );
  await choose(page, "Outcome of Customer Refused", "Its calls are cancelled");
  await choose(page, "Meaning of Job Done", 'Create "Job Done"');
  await choose(page, "Outcome of Job Done", "Its calls are open");
  await button(page, "Import 3 calls").click();
  await button(page, "Close").click();

  await open(page, "jobstatus");
  await expect(field(page, "Outcome of Customer Refused")).toHaveText("Cancelled");
  await chooseTarget(page, row(page, "Job Done"), "Closed");
  await expect(dialog(page)).toContainText("1 call with no GD date will get today's.");
  await expect(dialog(page)).toContainText("first change the outcome of Job Done to finished");
  await button(dialog(page), "Merge").click();
  await expect(page.getByText("1 call got today's GD date.")).toBeVisible();

  await page.goto("/admin/manage-calldetails?search=ST-");
  const tint = (status) =>
    rows(page)
      .getByText(status, { exact: true })
      .evaluate((word) => getComputedStyle(word.parentElement).backgroundColor);
  expect(await tint("Customer Refused")).toBe(await tint("Cancelled"));
  expect(await tint("Customer Refused")).not.toBe(await tint("Closed"));
});

test("tells two engineers of one name apart, and merges them with the cash that one holds", async ({
  page,
}) => {
  const post = await apiPoster(page);
  const [first, second] = ["9111111111", "9222222222"];
  for (const engineerMobilenumber of [first, second]) {
    await post("enginnerdetails/create", {
      engineername: "Sanjay Mondal",
      engineerMobilenumber,
      password: "quiet compressor",
    });
  }
  await page.goto("/admin/manage-calldetails?search=EN-");
  await pickFile(
    page,
    csv("engineers.csv", [
      `${HEADINGS},Technician,Technician Mobile,Amount Collected`,
      `EN-1,01/04/2026,Voltas,Mina Roy,9000000021,Split AC,AMC,Service,Open,Sanjay Mondal,${second},1250`,
      "EN-2,01/04/2026,Voltas,Tara Sen,9000000022,Split AC,AMC,Service,Open,Sanjay Mondal,,",
    ]),
  );
  await expect(page.getByRole("dialog")).toContainText('Line 3: 2 engineers are called "Sanjay Mondal"');
  await button(page, "Import 2 calls").click();
  await button(page, "Close").click();
  await expect(rows(page).filter({ hasText: "EN-1" })).toContainText(`Sanjay Mondal (${second})`);

  await page.goto("/admin/add-calldetails");
  await field(page, "Product Name").click();
  await page.keyboard.type("split  ac");
  await page.getByRole("option", { name: /split +ac/i }).click();
  await expect(field(page, "Product Name")).toHaveText("Split AC");
  await field(page, "Engineer").click();
  await expect(page.getByRole("option", { name: "Sanjay" })).toContainText([first, second]);

  page.on("dialog", (leaving) => leaving.accept());
  await open(page, "engineer");
  await chooseTarget(page, rows(page).filter({ hasText: second }), first);
  const moving = "1 call, 1 payment and ₹1,250.00 of cash held";
  await expect(dialog(page)).toContainText(`${moving} will move to Sanjay Mondal (${first}).`);
  await button(dialog(page), "Merge").click();
  await expect(page.getByText(`${moving} moved`)).toBeVisible();
  await expect(row(page, "Sanjay Mondal")).toHaveCount(1);
});

import fs from "node:fs";
import type { Page } from "@playwright/test";
import { button, field, fillCall, submitCall } from "./support/call-form";
import { setUpBilling } from "./support/set-up-billing";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";
import { scriptWeight } from "./support/weight";

withServer();
test.describe.configure({ mode: "serial" });
test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const LEADER = { role: "teamLeader", login: "9100000101", password: "a long phrase" };
const IMAGE = { name: "offer.png", mimeType: "image/png", buffer: fs.readFileSync("docs/call-list.png") };
const REST_OF_CALL = { "Brand Name": "Voltas", "Product Name": "Split AC", "Warranty Terms": "AMC" };
const heading = (page: Page) => page.getByRole("heading", { level: 1 });
let requestsPath: string;
let engineerId: string;

async function fillBooking(page: Page, name: string, mobile: string) {
  await field(page, "Name").fill(name);
  await field(page, "Mobile Number").fill(mobile);
  await field(page, "Address").fill("12 Lake Road");
  await field(page, "Service").selectOption("Breakdown");
}

async function book(page: Page, name: string, mobile: string) {
  await page.goto("/book");
  await fillBooking(page, name, mobile);
  await button(page, "Book service").click();
  await expect(heading(page)).toHaveText("Request received");
}

async function copiedLink(page: Page) {
  await button(page, "Copy tracking link").click();
  await expect(page.getByText("Tracking link copied")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test.beforeAll(async ({ server }) => {
  const create = async (route, body) => (await server.api("POST", route, { body })).body;
  const { login: phone, password } = LEADER;
  const { teamleader } = await create("teamleader", { teamleadername: "Sabina Yasmin", phone, password });
  requestsPath = `/teamleader/call-requests/${teamleader.teamleaderId}`;
  const engineer = { engineername: "Raju Mahato", engineerMobilenumber: "9100000201", password };
  ({ engineerId } = (await create("enginnerdetails/create", engineer)).newEngineer);
  await create("brandsadd/create", { brandname: "Voltas" });
  await create("productsadd/create", { productname: "Split AC" });
});

test("an admin names the business and adds a banner", async ({ page }) => {
  await signIn(page);
  await page.goto("/admin/business");
  await expect(button(page, "Save")).toBeEnabled();
  await field(page, "Business Name").fill("Lakeside Cooling");
  await field(page, "Phone").pressSequentially("1800 209 5511");
  await button(page, "Save").click();
  await expect(page.getByRole("banner")).toContainText(/Lakeside Cooling.*1800 209 5511/);
  await expectAccessible(page);

  await page.goto("/admin/customer-banner");
  await button(page, "Add").click();
  await expect(page.getByText("Please fill all the fields")).toBeVisible();
  await field(page, "Name").fill("Summer offer");
  await field(page, "Banner Image").setInputFiles({ ...IMAGE, buffer: Buffer.alloc(10_000_000) });
  await button(page, "Add").click();
  await expect(page.getByText("Image size should be less than 10MB")).toBeVisible();
  await field(page, "Banner Image").setInputFiles(IMAGE);
  await page.route("**/media?*", async (route) => {
    await expect(button(page, "Uploading...")).toBeDisabled();
    await route.continue();
  });
  await button(page, "Add").click();
  await expect(page.getByText("Banner created successfully")).toBeVisible();
  await expect(page.getByAltText("Summer offer")).not.toHaveJSProperty("naturalWidth", 0);
  await expectAccessible(page);
});

test("a booking from a phone becomes a call, and its link follows it to closed", async ({
  page,
  browser,
  server,
}) => {
  const phone = await browser.newPage({ viewport: PHONE, baseURL: server.url });
  await phone.goto("/");
  await phone.getByRole("link", { name: "Book a service" }).click();
  await expect(phone.getByRole("link", { name: "1800 209 5511" })).toHaveAttribute("href", "tel:18002095511");
  await expect(phone.getByAltText("Summer offer")).not.toHaveJSProperty("naturalWidth", 0);
  await expect(field(phone, "Send me offers on WhatsApp")).not.toBeChecked();
  await expect(phone.locator("html")).toHaveJSProperty("scrollWidth", PHONE.width);
  expect(await scriptWeight(phone)).toBeLessThan(180_000);

  await fillBooking(phone, "আশা Banerjee", "90000");
  await field(phone, "Remarks").fill("Not cooling");
  await button(phone, "Book service").click();
  await expect(field(phone, "Mobile Number")).toBeFocused();
  await expect(phone.getByText("Mobile Number must be exactly 10 digits.")).toBeVisible();
  await field(phone, "Mobile Number").fill("0000000000");
  await button(phone, "Book service").click();
  await expect(field(phone, "Mobile Number")).toHaveAccessibleDescription(/not a real mobile number/);
  await field(phone, "Mobile Number").fill("+91 90000 00001");
  await phone.context().setOffline(true);
  await button(phone, "Book service").click();
  await expect(phone.getByText("Could not reach the server")).toBeVisible();
  await phone.context().setOffline(false);
  await phone.locator("form").evaluate((form: HTMLFormElement) => {
    form.requestSubmit();
    form.requestSubmit();
  });
  await expect(heading(phone)).toHaveText("Request received");

  await signIn(page, LEADER);
  await page.goto(requestsPath);
  await expect(page.locator("tbody tr")).toHaveCount(1);
  expect(await copiedLink(page)).toBe(phone.url());
  await page.getByRole("link", { name: "Add to Call" }).click();
  await expect(field(page, "Customer Name")).toHaveValue("আশা Banerjee");
  await fillCall(page, REST_OF_CALL);
  await button(page, "Submit").click();
  await expect(page.getByText("Call Details Created Successfully").first()).toBeVisible();
  await phone.reload();
  await expect(heading(phone)).toHaveText("Booking confirmed");

  const [{ calldetailsId }] = (await server.api("GET", "calldetails/get")).body.data;
  const update = (body) => server.api("PUT", `calldetails/update/${calldetailsId}`, { body });
  await update({ engineer: engineerId, visitdate: "2099-03-10", receivefromEngineer: 7391.25 });
  await phone.reload();
  await expect(phone.getByRole("main")).toContainText(/Engineer assigned.*10\/03\/2099.*Raju/);
  await update({ jobStatus: "Closed" });
  const reply = await phone.reload();
  await expect(heading(phone)).toHaveText("Service closed");
  expect(await reply?.text()).not.toMatch(/391\.25|Mahato|9000000001|Not cooling|Lake Road|Banerjee/);
  expect(reply?.headers()).toMatchObject({
    "referrer-policy": "no-referrer",
    "x-robots-tag": "noindex, nofollow",
  });

  await page.goto(`${requestsPath.replace("call-requests", "dashboard")}?call=${calldetailsId}`);
  const callLink = await copiedLink(page);
  await page.setViewportSize(PHONE);
  await page.goto(callLink);
  await expect(heading(page)).toHaveText("Service closed");
  await expectAccessible(page);
  await page.goto(callLink.slice(0, -1));
  await expect(heading(page)).toHaveText("This link is not valid");
  await page.goto("/book");
  await button(page, "Book service").click();
  await expect(field(page, "Name")).toBeFocused();
  await expectAccessible(page);
  await phone.close();
});

test("two people converting one request at once make one call", async ({ page, browser, server }) => {
  await book(page, "Imran Sheikh", "9000000002");
  const admin = await browser.newPage({ baseURL: server.url });
  await signIn(page, LEADER);
  await signIn(admin);
  await page.goto(requestsPath);
  await admin.goto("/admin/call-requests");
  const desks = [page, admin];
  for (const [index, desk] of desks.entries()) {
    await desk.getByRole("link", { name: "Add to Call" }).click();
    await expect(field(desk, "Customer Name")).toHaveValue("Imran Sheikh");
    await fillCall(desk, { ...REST_OF_CALL, "Call Number": `WEB-${index}` });
  }
  await Promise.all(desks.map((desk) => button(desk, "Submit").click()));
  const outcome = /Call Details Created Successfully|has already been accepted/;
  const told = await Promise.all(desks.map((desk) => desk.getByText(outcome).first().innerText()));
  expect(told.filter((text) => text.includes("already"))).toHaveLength(1);
  expect((await server.api("GET", "calldetails/get?number=9000000002")).body.data).toHaveLength(1);
  await admin.close();
});

test("a deactivated banner disappears for customers", async ({ page, request }) => {
  await signIn(page);
  await page.goto("/admin/customer-banner");
  const image = `${await page.getByAltText("Summer offer").getAttribute("src")}`;
  expect((await request.get(image)).status()).toBe(200);
  await button(page, "Deactivate").click();
  await expect(page.getByText("Banner updated successfully")).toBeVisible();
  await expect(button(page, "Activate")).toBeVisible();
  expect((await request.get(image)).status()).toBe(404);
  await page.goto("/book");
  await expect(heading(page)).toHaveText("Book a service");
  await expect(page.getByAltText("Summer offer")).toHaveCount(0);

  await page.goto("/admin/customer-banner");
  await button(page, "Delete").click();
  await button(page, "Yes").click();
  await expect(page.getByText("No banners yet")).toBeVisible();
});

test("a customer is corrected and merged, and their covered appliance fills a new call", async ({
  page,
  server,
}) => {
  const appliance = { brand: "Voltas", product: "Split AC", serial: "VS-4471" };
  const term = { from: "2026-01-01", to: "2030-12-31", price: 2400, visits: 0 };
  const sale = { key: "amc", mobile: "9000000003", name: "A Banerjee", ...appliance, ...term };
  expect((await server.api("POST", "v1/contracts", { body: sale })).status).toBe(201);
  const part = (name: string) => page.getByRole("region", { name, exact: true });
  await signIn(page);
  await page.goto("/admin/customer-management?search=আশা");
  await button(page, "View").click();
  await button(page, "Correct details").click();
  await expect(field(page, "Pincode")).toBeVisible();
  await expect(page.getByText("GSTIN")).toHaveCount(0);
  await setUpBilling(server, {});
  await page.reload();
  await button(page, "Correct details").click();
  await field(page, "Name").fill("Asha Banerjee");
  await field(page, "GSTIN").fill("29AABCR1718E1ZL");
  await button(page, "Save").click();
  await expect(heading(page)).toHaveText("Asha Banerjee");

  await button(page, "Add or merge").click();
  await field(page, "Their other number").fill("9000000003");
  await expect(page.getByRole("dialog")).toContainText("0 calls and 1 contract");
  await expectAccessible(page);
  await button(page, "Merge").click();
  await expect(part("Appliances")).toContainText(/Under contract.*VS-4471/);
  await expect(part("Contracts")).toContainText("AMC-00001");
  await expectAccessible(page);
  await button(page, "Add Call for Voltas Split AC").click();
  await expect(field(page, "Customer Name")).toHaveValue("Asha Banerjee");
  await expect(field(page, "Warranty Terms")).toHaveText("AMC");

  await page.goto("/admin/add-calldetails");
  await button(page, "Search").click();
  await page.keyboard.type("amc 1\n");
  await expect(page.getByRole("dialog", { name: "Contract AMC-00001" })).toBeVisible();

  await page.goto("/admin/add-calldetails");
  await field(page, "Contact Number").fill("9000000003");
  await page.getByRole("button", { name: /VS-4471/ }).click();
  await expect(field(page, "Customer Name")).toHaveValue("Asha Banerjee");

  await page.goto("/admin/add-calldetails");
  await button(page, "Start again").click();
  await fillCall(page, {
    "Contact Number": "9000000003",
    "Brand Name": "Voltas",
    "Product Name": "Split AC",
  });
  await expect(part("Contract")).toContainText("AMC-00001 until 31/12/2030. Parts are not covered.");
  await expect(button(page, "Set warranty to AMC")).toBeVisible();
  await button(page, "Use these details").press("Enter");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: /VS-4471/ })).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  await fillCall(page, { "Call Number": "AMC-CALL", "Service Type": "Breakdown" });
  await submitCall(page);

  await page.setViewportSize(PHONE);
  await page.goto("/admin/customer-management/9000000003");
  await part("Calls").getByRole("link", { name: "AMC-CALL" }).click();
  await expect(page.getByRole("dialog")).toContainText("Covered by AMC-00001");
  await page.getByRole("link", { name: "Customer's page" }).click();
  await button(page, "Separate 9000000003").click();
  await button(page, "Yes").click();
  await expect(part("Contracts")).toHaveCount(0);
  await expect(page.locator("html")).toHaveJSProperty("scrollWidth", PHONE.width);
});

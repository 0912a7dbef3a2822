import { type BrowserContext, expect, type Page } from "@playwright/test";
import { button, field } from "./call-form";
import type { Site } from "./site";

export const PASSWORD = "quiet compressor";

let jobs = 0;

export async function signInOnPhone(page: Page, mobile: string) {
  await field(page, "Mobile Number").fill(mobile);
  await field(page, "Password").fill(PASSWORD);
  await button(page, "Login").click();
  await expect(button(page, "Refresh")).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

export const sendingLine = (page: Page) => page.getByRole("status", { name: "Sending" });

export const expectAllSent = (page: Page, timeout?: number) =>
  expect(sendingLine(page)).toHaveText("All saved work has been sent.", { timeout });

export const openJob = (page: Page, customer: string) =>
  page.getByRole("link", { name: new RegExp(`^${customer}`) }).click();

export async function hire(
  server: Site,
  engineername: string,
  engineerMobilenumber: string,
): Promise<string> {
  const body = { engineername, engineerMobilenumber, engineerCity: "Kolkata", password: PASSWORD };
  return (await server.api("POST", "enginnerdetails/create", { body })).body.newEngineer.engineerId;
}

/** The brand and the product of `giveJob`. */
export async function addMasters(server: Site) {
  await server.api("POST", "brandsadd/create", { body: { brandname: "Voltas" } });
  await server.api("POST", "productsadd/create", { body: { productname: "Split AC" } });
}

/** Logs a call for an engineer, and returns its id. */
export async function giveJob(
  server: Site,
  engineer: string,
  customerName: string,
  more: object = {},
): Promise<string> {
  const serial = ++jobs;
  const body = {
    ...{
      callNumber: `J-${serial}`,
      callDate: "2026-03-01",
      customerName,
      contactNumber: `${9_100_000_000 + serial}`,
    },
    ...{
      brandName: "Voltas",
      productsName: "Split AC",
      warrantyTerms: "Out of Warranty",
      serviceType: "Breakdown",
    },
    ...{ jobStatus: "Open", engineer, ...more },
  };
  const reply = await server.api("POST", "calldetails/create", { body });
  expect(reply.status, JSON.stringify(reply.body)).toBe(201);
  return reply.body.data.calldetailsId;
}

export async function takePhoto(page: Page) {
  const jpeg = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.fillStyle = "teal";
    context.fillRect(500, 500, 3000, 2000);
    return canvas.toDataURL("image/jpeg").split(",")[1] as string;
  });
  await field(page, "Take photo").setInputFiles({
    name: "camera.jpg",
    mimeType: "image/jpeg",
    buffer: Buffer.from(jpeg, "base64"),
  });
  await expect(page.getByRole("button", { name: /^Remove photo/ })).toHaveCount(1);
}

/** In an open picker. `search` must find `name`. */
export async function pickPart(page: Page, name: string, search = name) {
  await page.getByRole("searchbox", { name: "Part name or code" }).fill(search);
  await page.getByRole("list", { name: "Parts found" }).getByRole("button", { name }).first().click();
}

/** From a job's page to the list. */
export async function askForPart(page: Page, name: string) {
  await button(page, "Needs a part").click();
  await button(page, "Save").click();
  await expect(page.getByRole("region", { name: "Parts needed" })).toContainText("Say which part it needs");
  await button(page, "Add a part").click();
  await pickPart(page, name);
  await button(page, "Save").click();
  await expect(page.getByRole("region", { name: "To be booked again" })).toBeVisible();
}

/** From a job's page to the list. The store has issued the part for this job, or set it aside. */
export async function finishWithPart(page: Page, name: string) {
  await button(page, "Finished").click();
  await page.getByRole("group", { name }).getByRole("radio", { name: "Fitted" }).check();
  await button(page, "Finish job").click();
  await expect(page.getByRole("region", { name: "Done" })).toBeVisible();
}

export const partsOfJob = (page: Page) =>
  page.getByRole("region", { name: "Parts for this job" }).getByRole("listitem");

/** Chromium can subscribe only with Google's push service, so that one step is replaced. */
export async function subscribeAs(context: BrowserContext, subscription: PushSubscriptionJSON) {
  await context.addInitScript((json) => {
    const made = { ...json, toJSON: () => json, unsubscribe: async () => true };
    PushManager.prototype.subscribe = async () => made as unknown as PushSubscription;
  }, subscription);
}

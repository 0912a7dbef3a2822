import { type BrowserContext, expect, type Page } from "@playwright/test";
import { button, field } from "./call-form";

export const PASSWORD = "quiet compressor";

export async function signInOnPhone(page: Page, mobile: string) {
  await field(page, "Mobile Number").fill(mobile);
  await field(page, "Password").fill(PASSWORD);
  await button(page, "Login").click();
  await expect(button(page, "Refresh")).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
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
  await expect(page.getByAltText("New photo 1")).toBeVisible();
}

/** Chromium can subscribe only with Google's push service, so that one step is replaced. */
export async function subscribeAs(context: BrowserContext, subscription: PushSubscriptionJSON) {
  await context.addInitScript((json) => {
    const made = { ...json, toJSON: () => json, unsubscribe: async () => true };
    PushManager.prototype.subscribe = async () => made as unknown as PushSubscription;
  }, subscription);
}

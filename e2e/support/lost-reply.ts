import { expect, type Page } from "@playwright/test";
import { button } from "./call-form";

/** The server saves, and the browser never hears of it. */
export async function saveAndLoseReply(page: Page, name = "Submit", address = "**/admin/**") {
  await page.route(address, async (route) => {
    if (route.request().method() === "GET") return route.continue();
    await route.fetch();
    await route.abort();
  });
  await button(page, name).click();
  await expect(page.getByText(/Could not reach the server/)).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });
}

import { type Browser, chromium, type Page } from "@playwright/test";
import { ensureBrowser } from "../browser.mjs";
import type { App } from "./app";

export async function openBrowser(): Promise<Browser> {
  await ensureBrowser();
  return chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
}

export function openAsAdmin(browser: Browser, app: App): Promise<Page> {
  return browser.newPage({ viewport: { width: 1440, height: 900 }, ...app.asAdmin() });
}

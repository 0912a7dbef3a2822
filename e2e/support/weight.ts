import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";

/** The gzipped bytes of the scripts in the page as it stands. */
export async function scriptWeight(page: Page) {
  const scripts = await page
    .locator("script[src]:not([nomodule])")
    .evaluateAll((tags) => tags.map((tag) => (tag as HTMLScriptElement).src));
  let weight = 0;
  for (const url of new Set(scripts)) weight += gzipSync(await (await page.request.get(url)).body()).length;
  return weight;
}

import type { Locator, Page } from "@playwright/test";
import { openAsAdmin, openBrowser } from "./browser";
import type { Centre } from "./centre";
import { faster, type Pair, printTable } from "./measure";

const SLOWED = 4;
const WARM_UP = 2;
const ROUNDS = 10;
/** What a click leaves running must not fall on the next one. */
const SETTLE_MS = 300;

/** From a click until the frame is drawn in which `shown` holds other phone numbers than before. */
function timeUntilDrawn(target: Locator, shown: string): Promise<number> {
  return target.evaluate(async (element: HTMLElement, selector) => {
    const before = [...document.querySelectorAll(selector)].map((link) => link.textContent).join();
    const start = performance.now();
    element.click();
    for (let now = before; now === before || now === ""; ) {
      await new Promise(requestAnimationFrame);
      now = [...document.querySelectorAll(selector)].map((link) => link.textContent).join();
    }
    // A task queued from a frame's callback runs once that frame has been laid out and painted.
    await new Promise((drawn) => setTimeout(drawn));
    return performance.now() - start;
  }, `${shown} a[href^="tel:"]`);
}

/** Slowing a page keeps a whole core busy, so it lasts only for the click. */
async function timeClick(target: Locator, shown: string): Promise<number> {
  const session = await target.page().context().newCDPSession(target.page());
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
  const time = await timeUntilDrawn(target, shown);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await session.detach();
  return time;
}

const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });

const CLICKS: Record<string, (page: Page, round: number) => Promise<number>> = {
  "A filter": (page) => timeClick(button(page, "FollowUp"), "tbody"),
  "The next page": (page) => timeClick(button(page, "Next"), "tbody"),
  async "Opening a call"(page, round): Promise<number> {
    const time = await timeClick(page.locator("tbody [aria-label=View]").nth(round), "[role=dialog]");
    await page.waitForTimeout(SETTLE_MS);
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    return time;
  },
};

export async function benchClicks(pair: Pair<Centre>): Promise<void> {
  const browser = await openBrowser();
  const pages = await Promise.all(pair.map(({ app }) => openAsAdmin(browser, app)));
  for (const page of pages) await page.goto("/admin/dashboard", { waitUntil: "networkidle" });
  const lines: string[][] = [];
  for (const [name, click] of Object.entries(CLICKS)) {
    const samples: Pair<number[]> = [[], []];
    for (let round = 0; round < WARM_UP + ROUNDS; round++) {
      for (const [side, page] of pages.entries()) {
        const time = await click(page, round);
        if (round >= WARM_UP) samples[side]?.push(time);
        await page.waitForTimeout(SETTLE_MS);
      }
    }
    lines.push(faster(name, samples));
  }
  await browser.close();
  printTable(`In Chromium, slowed ${SLOWED}×`, ["Click", "Release", "Callbook", "Faster"], lines);
}

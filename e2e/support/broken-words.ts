import type { Page } from "@playwright/test";

/** The words that are split across lines, and whether the page scrolls sideways. */
export const brokenWords = (page: Page) =>
  page.evaluate(() => {
    const broken = document.documentElement.scrollWidth > innerWidth ? ["(sideways)"] : [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      for (const { 0: word, index } of node.textContent?.matchAll(/[\p{L}\d₹.,]+/gu) ?? []) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1)
          broken.push(word);
      }
    }
    return broken;
  });

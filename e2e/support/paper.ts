import fs from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";

// Left to itself, the reader fetches this from a CDN.
const WASM = fs.readFileSync("node_modules/zxing-wasm/dist/reader/zxing_reader.wasm");
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(WASM).buffer } });

export async function readQr(picture: Locator | Page) {
  return (await readBarcodes(await picture.screenshot(), { formats: ["QRCode"] })).map(({ text }) => text);
}

/** In millimetres: the sheet's width, and what its margins leave. */
const WIDTHS = { A4: [210, 186], A5: [148, 132] };

/** What reaches past the page's edges, or past its own cell. */
export const cutOff = (page: Page) =>
  page
    .locator("article, article :is(td, th, p, dd)")
    .evaluateAll((all) =>
      all
        .filter(
          (each) =>
            each.scrollWidth > each.clientWidth + 1 || each.getBoundingClientRect().right > innerWidth + 1,
        )
        .map((each) => each.textContent.slice(0, 60)),
    );

/** Prints the page as it stands, checks that it fits this paper, and counts the sheets. */
export async function printedPages(page: Page, paper: keyof typeof WIDTHS) {
  const [sheet, inside] = WIDTHS[paper];
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(Math.round((Number(/\/MediaBox \[0 0 ([\d.]+)/.exec(pdf)[1]) * 25.4) / 72)).toBe(sheet);
  const screen = page.viewportSize();
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: Math.floor((inside * 96) / 25.4), height: screen.height });
  expect(await cutOff(page)).toEqual([]);
  await expect(page.locator("button:visible, input:visible")).toHaveCount(0);
  await page.emulateMedia({ media: null });
  await page.setViewportSize(screen);
  return pdf.match(/\/Type \/Page\b/g).length;
}

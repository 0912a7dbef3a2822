import fs from "node:fs";
import type { Page } from "@playwright/test";
import { prepareZXingModule, writeBarcode } from "zxing-wasm/writer";

type Format = "Code128" | "Code39" | "QRCode" | "DataMatrix" | "EAN13";

// Left to itself, the writer fetches this from a CDN.
const WASM = fs.readFileSync("node_modules/zxing-wasm/dist/writer/zxing_writer.wasm");
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(WASM).buffer } });

async function pictureOf(text: string, format: Format): Promise<number[]> {
  const { image, error } = await writeBarcode(text, { format, scale: 3 });
  if (!image) throw new Error(error);
  return [...new Uint8Array(await image.arrayBuffer())];
}

/** From its next start until the page reloads, the camera sees this barcode, or a label with several. */
export async function showBarcode(
  page: Page,
  text: string | string[],
  format: Format = "Code128",
): Promise<void> {
  const pictures = await Promise.all([text].flat().map((each) => pictureOf(each, format)));
  await page.evaluate(async (files) => {
    const barcodes = await Promise.all(
      files.map((bytes) => createImageBitmap(new Blob([new Uint8Array(bytes)]))),
    );
    // The margin keeps the label in view however the preview crops it.
    const row = Math.max(0, ...barcodes.map(({ height }) => height)) + 40;
    const side = 1.5 * Math.max(480, row * barcodes.length, ...barcodes.map(({ width }) => width));
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    const paint = () => {
      context.fillStyle = "white";
      context.fillRect(0, 0, side, side);
      for (const [index, barcode] of barcodes.entries()) {
        const top = (side - row * barcodes.length) / 2 + row * index;
        context.drawImage(barcode, Math.round((side - barcode.width) / 2), Math.round(top));
      }
    };
    navigator.mediaDevices.getUserMedia = async () => {
      const stream = canvas.captureStream();
      // A canvas sends a frame only when it is painted.
      const timer = setInterval(() => (stream.active ? paint() : clearInterval(timer)), 100);
      return stream;
    };
  }, pictures);
}

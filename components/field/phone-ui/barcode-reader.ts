import { BarcodeDetector, prepareZXingModule } from "barcode-detector/ponyfill";
import { barcodeText } from "./barcode-text";

/** The text of each barcode in a picture, from the top down. */
export type BarcodeReader = (frame: ImageData) => Promise<string[]>;

let loading: Promise<unknown> | undefined;

export async function loadBarcodeReader(wasmUrl: string): Promise<BarcodeReader> {
  try {
    // Left to itself, the library fetches its decoder from a CDN.
    loading ??= prepareZXingModule({ overrides: { locateFile: () => wasmUrl }, fireImmediately: true });
    await loading;
  } catch (error) {
    // The next tap tries again.
    loading = undefined;
    throw error;
  }
  const detector = new BarcodeDetector();
  return async (frame) =>
    (await detector.detect(frame))
      .sort((one, other) => one.boundingBox.top - other.boundingBox.top)
      .map(({ rawValue }) => barcodeText(rawValue))
      .filter(Boolean);
}

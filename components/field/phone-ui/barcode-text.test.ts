import { expect, test } from "vitest";
import { SHORT_TEXT } from "@/lib/values/text";
import { barcodeText } from "./barcode-text";

test("control characters and outer spaces are dropped", () => {
  expect(barcodeText(" \u001dSN\0 42\u200b\r\n")).toBe("SN 42");
});

test("long text is cut between characters", () => {
  const start = "A".repeat(SHORT_TEXT - 1);
  expect(barcodeText(`${start}😀B`)).toBe(start);
});

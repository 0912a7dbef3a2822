import { SHORT_TEXT } from "@/lib/values/text";

/** A barcode's content as a one-line field can hold it. */
export function barcodeText(raw: string): string {
  const text = raw.replace(/[\p{Cc}\p{Cf}]/gu, "").trim();
  // The cut may halve a character, which the server would refuse.
  return text.slice(0, SHORT_TEXT).replace(/\p{Surrogate}/gu, "");
}

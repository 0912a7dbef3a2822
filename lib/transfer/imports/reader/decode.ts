import { Refusal } from "@/lib/platform/access/refusal";

function utf16Kind(bytes: Uint8Array): "utf-16le" | "utf-16be" | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no byte order mark, Latin text shows itself by a zero in every other byte.
  const start = bytes.subarray(0, 400);
  const mostlyZeroAt = (parity: number): boolean =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4;
  if (mostlyZeroAt(1)) return "utf-16le";
  return mostlyZeroAt(0) ? "utf-16be" : null;
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function damaged(text: string, encoding: string): Refusal {
  const line = text.slice(0, text.indexOf("\uFFFD")).split(/\r\n?|\n/).length;
  return new Refusal(
    "invalid",
    `Line ${line} has damaged text: it is not ${encoding} like the rest of the file. Save the file as CSV UTF-8.`,
  );
}

/** UTF-8 or UTF-16, with or without a byte order mark, else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Kind(bytes);
  const text = decodeStrictly(bytes, utf16 ?? "utf-8");
  if (text !== null) return text;

  const lenient = new TextDecoder(utf16 ?? "utf-8", { ignoreBOM: true }).decode(bytes);
  if (utf16) throw damaged(lenient, "UTF-16");
  // Windows-1252 text hardly ever holds a valid UTF-8 sequence. Reading one as such would garble names.
  if (/[^\p{ASCII}\uFFFD]/u.test(lenient)) throw damaged(lenient, "UTF-8");
  // Unless it streams, Node 20 decodes this encoding as Latin-1 and loses curly quotes and dashes.
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}

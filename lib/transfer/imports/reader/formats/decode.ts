import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { Refusal } from "@/lib/platform/access/refusal";

/** The detector's names and the decoder's. Given a free choice, it takes one é for some other alphabet. */
const ENCODINGS: Record<string, string> = {
  "utf-8": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1252: "windows-1252",
};

/**
 * The detector judges by the first 500 characters: "BM Enterprises" is a bitmap to it, and UTF-16 full of
 * digits or Indian vowel signs is Chinese in the other byte order. These bytes favour no encoding or order.
 */
const NEUTRAL_START = new Uint8Array(1000).fill(0x7f);
/** With this, plain ASCII is known at once as UTF-8, and a last byte of é is not taken for half a letter. */
const UTF8_END = new TextEncoder().encode("éé");

function detectEncoding(bytes: Uint8Array): string {
  const detector = new chardet.UniversalDetector({
    includeEncodings: Object.keys(ENCODINGS),
    compatNames: false,
    // The only accent may be on the last line.
    maxBytes: Number.MAX_SAFE_INTEGER,
  });
  for (const piece of [NEUTRAL_START, bytes, UTF8_END]) detector.feed(piece);
  return ENCODINGS[detector.close().encoding ?? ""] ?? "utf-8";
}

/** The one-byte alphabet that a web page or XML file names. Portals often name the wrong kind of encoding. */
function declaredAlphabet(bytes: Uint8Array): string | undefined {
  const start = new TextDecoder().decode(bytes.subarray(0, 2000));
  const label = /<(?:meta|\?xml)\b[^<>]*(?:charset|encoding)\s*=\s*["']?([\w-]+)/i.exec(start)?.[1];
  return normalizeEncoding(label ?? "")?.match(/^(windows|iso-8859)-\d+$/)?.[0];
}

function damaged(bytes: Uint8Array, encoding: string): Refusal {
  const text = new TextDecoder(encoding).decode(bytes);
  const line = text.slice(0, text.indexOf("\uFFFD")).split(/\r\n?|\n/).length;
  const name = encoding === "utf-8" ? "UTF-8" : "UTF-16";
  return new Refusal(
    "invalid",
    `Line ${line} has damaged text: it is not ${name} like the rest of the file. Save the file as CSV UTF-8.`,
  );
}

/** Refuses text that is damaged or mixes encodings, which would garble names in silence. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = getBOMEncoding(bytes) ?? detectEncoding(bytes);
  // Any bytes pass for Windows-1252, even Hindi in UTF-8 with one stray byte.
  if (encoding === "windows-1252" && /[^\p{ASCII}\uFFFD]/u.test(new TextDecoder().decode(bytes))) {
    throw damaged(bytes, "utf-8");
  }
  const alphabet = encoding === "windows-1252" ? declaredAlphabet(bytes) : undefined;
  if (alphabet) return new TextDecoder(alphabet).decode(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw damaged(bytes, encoding);
  }
}

import { type DecimalMark, plainAmount } from "@/lib/transfer/imports/reader/amounts";
import type { Cell } from "@/lib/transfer/small-sheets/read-master";
import { readQuantity, UNITS, type Unit } from "@/lib/values/quantity";

/** Whatever is sold by the box, roll or can is counted in pieces. */
const UNIT_WORDS: Record<Unit, RegExp> = {
  pcs: /^(pc|pce|piece|no|nr|number|ea|each|unit|unt|box|boxe|pkt|pac|pack|packet|roll?|can|tin|btl|bottle)s?$/,
  set: /^(set|kit|pair|pr)s?$/,
  kg: /^(kg|kgm|kilo|kilogram)s?$/,
  g: /^(g|gm|grm|gram)s?$/,
  l: /^(l|lt|ltr|litre|liter)s?$/,
  m: /^(m|mtr|rmt|rm|metre|meter)s?$/,
  ft: /^(ft|rft|feet|foot)$/,
};

const HIGHEST_GST = 40;
/** As a cell in percent format holds them. 0.25 is a rate of its own. */
const GST_FRACTIONS = [0.03, 0.05, 0.12, 0.18, 0.28, 0.4];

function unitOf(text: string): Unit | undefined {
  const word = text.toLowerCase().replace(/[.'\s]/g, "");
  return UNITS.find((unit) => UNIT_WORDS[unit].test(word));
}

export function readUnit(text: string): Cell<Unit> {
  const value = unitOf(text);
  return value ? { value } : { fault: `is not one of ${UNITS.join(", ")}` };
}

export function readHsn(text: string): Cell<string> {
  // As a number, 84159000 may gain decimals, and 8415.90 loses its zero.
  const whole = text.replace(/^(\d{4})[.,]0$|^([\d,]{6,})[.,]00?$/, "$1$2").replace(/^\d{4}\.\d$/, "$&0");
  return { value: whole.replace(/[\s.,'-]/g, "") };
}

export function readGstRate(text: string): Cell<number> {
  if (/^exempt(ed)?$/i.test(text)) return { value: 0 };
  const [, digits, percent] = /^(?:i?gst)?[\s@]*(\d*[.,]?\d+)\s*(%)?$/i.exec(text) ?? [];
  const rate = Number(digits?.replace(",", "."));
  if (!percent && GST_FRACTIONS.includes(rate)) return { value: Math.round(rate * 100) };
  return rate <= HIGHEST_GST ? { value: rate } : { fault: "is not a rate such as 18" };
}

export function readAmount(text: string, mark: DecimalMark): Cell<string> {
  const value = plainAmount(text, mark);
  return value ? { value } : { fault: "is not one clear amount" };
}

/** `12 Nos` is read only beside that unit, since 500 g of a part kept in kg is not 500. */
export function readCount(text: string, mark: DecimalMark, unitText: string): Cell<number> {
  const [, figure = text, word] = /^(.*\d)\s*([a-z.]*[a-z]\.?)$/i.exec(text) ?? [];
  if (word && unitOf(word) !== (unitOf(unitText) ?? "pcs")) return { fault: "is not in the part's unit" };
  const plain = mark === "." ? figure : figure.replaceAll(".", "").replace(",", ".");
  const value = readQuantity(plain) ?? readQuantity(plainAmount(figure, mark) ?? "");
  return value === null ? { fault: "is not a quantity from 0 to 9,99,999" } : { value };
}

export function readYesNo(text: string): Cell<boolean> {
  if (/^(y|yes|true|1|r|returnable)$/i.test(text)) return { value: true };
  return /^(n|no|false|0|nr|no[nt][ -]?returnable)$/i.test(text)
    ? { value: false }
    : { fault: "is neither Yes nor No" };
}

export type DecimalMark = "." | ",";

// A file saved as Windows-1252 has a question mark where the rupee sign was.
const CURRENCY = /^(?:₹|rs\.?|inr|\?)\s*|\s*(?:₹|rs\.?|inr|\/[-=])$/gi;
const EXPONENT = /^[1-9]\.(\d+)E\+?(0?\d)$/i;
const LONGEST_AMOUNT = 40;

const SHAPES: Record<DecimalMark, RegExp> = {
  ".": /^(\d+|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}|[1-9]\d{0,2}(?: \d{3})+|(?=\.))(?:\.(\d+))?$/,
  ",": /^(\d+|[1-9]\d{0,2}(?:\.\d{2,3})*\.\d{3}|[1-9]\d{0,2}(?: \d{3})+)(?:,(\d\d?))?$/,
};

/** Splits off the sign, written `-500` or as accountants do, `(500)`, and drops the currency. */
function bareAmount(text: string): { sign: string; digits: string } {
  if (text.length > LONGEST_AMOUNT) return { sign: "", digits: "" };
  const signed = text.replace(/\s+/g, " ").replace(CURRENCY, "");
  const negative = /^[-−] ?(.+)$|^\((.+)\)$/.exec(signed);
  const digits = negative ? (negative[1] ?? negative[2] ?? "").replace(CURRENCY, "") : signed;
  return { sign: negative ? "-" : "", digits };
}

/** The only mark with which this amount makes sense, if there is just one. */
export function provenMark(text: string): DecimalMark | null {
  const { digits } = bareAmount(text);
  const [point, comma] = [SHAPES["."].test(digits), SHAPES[","].test(digits)];
  if (point === comma) return null;
  return point ? "." : ",";
}

/**
 * One written amount as plain decimal text. Unlike the form this does no arithmetic,
 * which would make a number out of a date or out of `500-600`.
 */
export function plainAmount(text: string, mark: DecimalMark): string | null {
  const { sign, digits } = bareAmount(text);
  const [, fractionShown, power] = EXPONENT.exec(digits) ?? [];
  // `1.25E+04` may be 12,549 rounded. `1.2500E+04` shows every rupee.
  if (fractionShown) return fractionShown.length >= Number(power) ? `${sign}${Number(digits)}` : null;
  // `2.500` is two and a half, or thousands from a program that writes decimal commas.
  if (mark === "." && /^[1-9]\d{0,2}\.\d\d0$/.test(digits)) return null;
  const [, whole, fraction] = SHAPES[mark].exec(digits) ?? [];
  return whole || fraction ? `${sign}${whole?.replace(/\D/g, "") || "0"}.${fraction ?? "0"}` : null;
}

import { type CallField, fieldInfo } from "@/lib/service/calls/fields";
import { CONTACT_NUMBER_MESSAGE, MAX_TAT, WHATSAPP_NUMBER_MESSAGE } from "@/lib/service/calls/rules";
import type { Day } from "@/lib/values/day";
import { evaluateMoney } from "@/lib/values/money";
import { readPincode } from "@/lib/values/pincode";
import { SHORT_TEXT, textFault } from "@/lib/values/text";
import { plainAmount } from "./amounts";
import { isProse } from "./column-fields";
import { numericDate, provenOrder, readDate, readDeadline } from "./dates";
import { type Phones, readPhones } from "./phones";
import type { Plan } from "./plan";
import { excerpt } from "./table";

export type Clock = { today: Day; timeZone: string };

/** How a file writes its values. In Callbook's own export, text is what someone stored. */
export type Style = Pick<Plan, "dateOrder" | "decimalMark"> & { isExport: boolean };

export type Reading =
  { value: string | null; warning?: string; otherNumbers?: string[]; note?: string } | { fault: string };

const EMPTY: Reading = { value: null };
export const PLACEHOLDER = /^(n[/.]?a\.?|nil|null|none|\p{Pd}+)$/iu;
const NO_DATE = /^(0+([-/.]0+){2}( 00:00(:00(\.0+)?)?)?|0|0{8})$/;
/** What databases print for no date. */
const END_OF_TIME =
  /^(0?1[-/.](0?1|jan)[-/.](1900|1970)|(1900|1970)-01-01|31[-/.](12|dec)[-/.]9999|9999-12-31)(?!\d)/i;
const NO_ENGINEER = /^(un|not ?)assigned$/i;
const ROUNDED = /^\d([.,]\d+)?E\+?\d\d?$/i;
export const ROUNDED_CODE = /^\d([.,]\d+)?E\+\d\d$/;
export const FORMULA_ERROR = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!)$/;
/** No-break spaces, full-width letters, and a Latin letter whose accent is a character of its own. */
const LOOKALIKES = /[\u00a0\u202f\uff01-\uff5e]|[a-zA-Z][\u0300-\u036f]+/g;
const SERIALS: CallField[] = ["modelNumber", "indoorSerial", "outdoorSerial"];
const ROUNDED_FAULT = "A spreadsheet rounded this number and its digits are lost. Format the column as text";

function readPhone(text: string, field: CallField): Reading {
  if (ROUNDED.test(text)) return { fault: ROUNDED_FAULT };
  if (text === "0") return EMPTY;
  const found = readPhones(text);
  if (!found) return { fault: field === "whatsappNumber" ? WHATSAPP_NUMBER_MESSAGE : CONTACT_NUMBER_MESSAGE };
  const { first, others, hasNote } = found;
  const { label } = fieldInfo(field);
  const warning =
    others.length > 0
      ? `${label} has several numbers. ${first} was kept, and ${others.join(", ")} added to Remarks.`
      : undefined;
  // Only the whole cell says whose number is whose.
  if (hasNote) return { value: first, warning, note: `${label}: ${text}` };
  return warning ? { value: first, warning, otherNumbers: others } : { value: first };
}

function isNoDate(text: string, isExport: boolean): boolean {
  return NO_DATE.test(text) || (!isExport && END_OF_TIME.test(text));
}

function readDayCell(text: string, { dateOrder, isExport }: Style, timeZone: string): Reading {
  if (isNoDate(text, isExport)) return EMPTY;
  const day = readDate(text, dateOrder, timeZone);
  if (day) return { value: day };
  const numeric = numericDate(text);
  const order = dateOrder === "dayFirst" ? "day" : "month";
  return numeric && provenOrder(numeric)
    ? { fault: `Not a date in the file's order, which is ${order} first` }
    : { fault: "Must be a date such as 25/04/2026" };
}

function readDeadlineCell(text: string, { dateOrder, isExport }: Style, timeZone: string): Reading {
  if (isNoDate(text, isExport)) return EMPTY;
  const value = readDeadline(text, dateOrder, timeZone, isExport);
  return value
    ? { value }
    : { value, warning: `Due by "${excerpt(text)}" is not a date and time, so it was left out.` };
}

function readPincodeCell(text: string): Reading {
  if (text === "0") return EMPTY;
  // As a number column shows it: `4,11,028` or `411028.0`.
  const value = readPincode(text.replace(/[.,]0{1,2}$|[,-]/g, ""));
  return value
    ? { value }
    : { value, warning: `Pincode "${excerpt(text)}" is not six digits, so it was left out.` };
}

function readAmount(text: string, field: CallField, { decimalMark }: Style): Reading {
  const plain = plainAmount(text, decimalMark);
  if (plain === null) return { fault: `Must be one clear amount, such as 1250${decimalMark}50` };
  const result = evaluateMoney(plain);
  if ("error" in result) return { fault: result.error };
  const value = result.amount;
  return /\.\d\d0*[1-9]/.test(plain)
    ? { value, warning: `${fieldInfo(field).label} ${text} was rounded to ${value}.` }
    : { value };
}

function readTat(text: string): Reading {
  const days = Number(/^(\d+(?:\.\d+)?) ?(?:days?)?$/i.exec(text)?.[1]);
  return days <= MAX_TAT
    ? { value: String(Math.max(1, Math.ceil(days))) }
    : {
        value: null,
        warning: `TAT "${excerpt(text)}" is not a number of days, so it was counted from the dates.`,
      };
}

/** Whether `readCell` might take this for something other than text. */
export function isDoubtful(text: string): boolean {
  return [PLACEHOLDER, NO_ENGINEER, ROUNDED_CODE, FORMULA_ERROR].some((pattern) => pattern.test(text));
}

function readText(text: string, field: CallField, maxLength: number, verbatim: boolean): Reading {
  const fault = textFault(text, maxLength);
  if (fault) return { fault };
  if (verbatim) return { value: text };
  if (FORMULA_ERROR.test(text)) {
    const { label, required } = fieldInfo(field);
    return required || field === "callNumber"
      ? { fault: "This is a spreadsheet formula's error, not a value" }
      : { value: text, warning: `${label} holds the formula error ${text}.` };
  }
  // Kept as call numbers, either of these would make different calls look like duplicates.
  if (field === "callNumber" && ROUNDED_CODE.test(text)) return { fault: ROUNDED_FAULT };
  if (field === "callNumber" && PLACEHOLDER.test(text)) {
    return { value: null, warning: `Call Number "${text}" was read as no number.` };
  }
  if (field === "engineerId") {
    return PLACEHOLDER.test(text) || NO_ENGINEER.test(text) ? EMPTY : { value: text };
  }
  if (SERIALS.includes(field) && ROUNDED_CODE.test(text)) {
    return {
      value: text,
      warning: `${fieldInfo(field).label} ${text} looks like a number that a spreadsheet rounded.`,
    };
  }
  if (field === "customerName" && text.includes("???")) {
    return {
      value: text,
      warning: "The customer's name has lost its letters. Save such files as CSV UTF-8.",
    };
  }
  return { value: text };
}

/** Devanagari, Bengali and full-width digits, and the marks between the last. */
export function latinDigits(text: string): string {
  return text.replace(/[०-९০-৯＋-：]/g, (digit) => {
    const code = digit.charCodeAt(0);
    return code < 0xff00 ? String((code & 0xf) - 6) : digit.normalize("NFKC");
  });
}

/** Actual Receive is an amount or a closure code. An amount that the database could not read would count as owed. */
function plainReceipt(text: string, { decimalMark }: Style): string {
  const latin = latinDigits(text);
  const isForeign = latin !== text || /\dE/i.test(latin) || (decimalMark === "," && /[.,\s]/.test(latin));
  const plain = isForeign ? plainAmount(latin, decimalMark) : null;
  const result = plain && evaluateMoney(plain);
  return result && "amount" in result ? result.amount : text;
}

/** Without what would make it differ unseen from the same words typed here, in a search or as a master's name. */
function plainText(text: string, field: CallField, style: Style): string {
  if (style.isExport || isProse(field) || field === "callNumber") return text;
  if (field === "actualReceive") return plainReceipt(text, style);
  return text.replace(LOOKALIKES, (letters) => letters.normalize("NFKC"));
}

/** For an engineer's mobile or an alternate number, which rejects no row if it cannot be read. */
export function readLoosePhones(written: string): Phones | null {
  return written.length <= SHORT_TEXT ? readPhones(latinDigits(written)) : null;
}

/** Reads one cell's trimmed text. A master is left as its name. */
export function readCell(
  written: string,
  field: CallField,
  style: Style,
  clock: Clock,
  verbatim = false,
): Reading {
  if (written === "") return EMPTY;
  const info = fieldInfo(field);
  if (info.kind === "text")
    return readText(plainText(written, field, style), field, info.maxLength, verbatim);
  if (info.kind === "master") return readText(plainText(written, field, style), field, SHORT_TEXT, verbatim);
  const text = latinDigits(written);
  if (PLACEHOLDER.test(text) || text === "#N/A") return EMPTY;
  if (info.kind === "pincode") return readPincodeCell(text);
  if (info.kind === "instant") return readDeadlineCell(text, style, clock.timeZone);
  if (text.length > SHORT_TEXT) return { fault: `Too long for ${info.label}` };
  switch (info.kind) {
    case "phone":
      return readPhone(text, field);
    case "day":
      return readDayCell(text, style, clock.timeZone);
    case "money":
      // Excel's accounting format writes zero as a dash after the currency.
      return /^(₹|rs\.?)\s*-$/i.test(text) ? { value: "0.00" } : readAmount(text, field, style);
    case "count":
      return readTat(text);
  }
}

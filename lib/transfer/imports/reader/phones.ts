import { normalisePhone } from "@/lib/values/phone";

/** A phone in a column that was formatted as a number. */
const GROUPED = /^\d{1,3}([,.]\d{2,3})+[,.]\d{3}$/;
const BETWEEN_NUMBERS = /[,;/|&\n]|\bor\b|\band\b|(?<=\d{10}) /i;
/** Words in brackets, whatever else is with them, or a run of words. */
const NOTE = /[([][^()[\]\p{L}]*\p{L}[^()[\]]*[)\]]|\p{L}[\p{L}\p{M}.'’ ]*/gu;
/** Words that say only that this is a phone. */
const LABEL = /^\(?(m|mob|mobile|ph|phone|tel|cell|or|and)\b[. ]*(no\b[. ]*)?\)?$/i;

export type Phones = { first: string; others: string[]; hasNote: boolean };

function onePhone(text: string): string | null {
  const bare = text.replace(/^'|[.,]0{1,2}$/g, "").replace(GROUPED, (digits) => digits.replace(/\D/g, ""));
  // Portals pad a number with zeros to the width of their column. A country's code is set apart, or makes it longer.
  return normalisePhone(bare) ?? normalisePhone(bare.replace(/^\s*00+[ -]?(?=[6-9]\d{9}$)/, ""));
}

/** The numbers in a cell. Null if it has none, or has digits that make no number and so may belong to one. */
export function readPhones(text: string): Phones | null {
  const whole = onePhone(text);
  if (whole) return { first: whole, others: [], hasNote: false };

  const parts = text
    .replace(NOTE, (note) => (/\d{5}/.test(note) ? note.replace(/[^\d +]+/g, ",") : ","))
    .split(BETWEEN_NUMBERS)
    .filter((part) => /\d/.test(part));
  const numbers = parts.flatMap((part) => onePhone(part.replace(/^[\s:\p{Pd}]+|[\s:.\p{Pd}]+$/gu, "")) ?? []);
  const [first, ...others] = new Set(numbers);
  if (!first || numbers.length < parts.length) return null;
  return { first, others, hasNote: text.match(NOTE)?.some((note) => !LABEL.test(note.trim())) ?? false };
}

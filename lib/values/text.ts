export const REQUIRED = "This field is required";

/** Excel's limit for a cell, so that whatever is stored can be exported. */
export const LONG_TEXT = 32_767;
export const SHORT_TEXT = 200;

/** Text as it is stored: trimmed, with one kind of line end. */
export function cleanText(text: string): string {
  return text.replace(/\r\n?/g, "\n").trim();
}

export function tooLong(maxLength: number): string {
  return `Must be at most ${formatCount(maxLength)} characters`;
}

/** Why the database or a spreadsheet could not hold this text, if so. */
export function textFault(text: string, maxLength: number): string | null {
  if (text.length > maxLength) return tooLong(maxLength);
  if (text.includes("\0")) return "Must not contain the NUL character";
  if (/\p{Surrogate}/u.test(text)) return "Contains a broken Unicode character";
  return null;
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-IN");
}

/** "1 call", "1,033 calls". */
export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

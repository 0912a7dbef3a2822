/** A phone box while it is being typed in. It shows ten digits at most. */
export type PhoneEntry = {
  shown: string;
  /** Also holds what is not shown, since only a twelfth digit tells that 9198300123 began with a country code. */
  keys: string;
  /** Whether a digit found no room. */
  overflowed: boolean;
};

const CERTAIN_CODE = /^(?:\+|00)91/;
/** A number can itself begin with 91, so these count as a code only before ten more digits. */
const LIKELY_CODE = /^(?:091|910|91|0)(?=[1-9]\d{9})/;
/** A whole number that is set apart from the next, as in `9163012345/98…`, whose digits must not make 91 a code. */
const FIRST_OF_TWO = /^(?:\D*\d){10,}?(?=\s*[/,;&a-z])|^\s*91\d{8}(?=\s)/i;

const digitsOf = (text: string): string => text.replace(/\D/g, "");

export function entryOf(shown: string): PhoneEntry {
  return { shown, keys: shown, overflowed: false };
}

function readKeys(keys: string): PhoneEntry {
  const first = FIRST_OF_TWO.exec(keys)?.[0] ?? keys;
  const written = (/^\D*\+/.test(first) ? "+" : "") + digitsOf(first);
  const number = digitsOf(written.replace(CERTAIN_CODE, "")).replace(LIKELY_CODE, "");
  const overflowed = number.length > 10 || /\d/.test(keys.slice(first.length));
  return { shown: number.slice(0, 10), keys, overflowed };
}

/** The entry after an edit that left `text` in the box, with the caret at `caret`. */
export function editPhone(before: PhoneEntry, text: string, caret: number): PhoneEntry {
  if (caret >= text.length) {
    const appended = text.startsWith(before.shown);
    return readKeys(appended ? before.keys + text.slice(before.shown.length) : text);
  }
  // A correction is taken as it stands, and never pushes the last digit out.
  const digits = digitsOf(text);
  return digits.length > 10 ? { ...entryOf(before.shown), overflowed: true } : entryOf(digits);
}

export const PINCODE_MESSAGE = "Must be 6 digits, such as 411028";

/** Reads `411028` or `411 028`. No pincode starts with 0. */
export function readPincode(text: string): string | null {
  return /^[1-9]\d\d ?\d{3}$/.test(text.trim()) ? text.replace(/\s/g, "") : null;
}

const DIGITS = "०१२३४५६७८९০১২৩৪৫৬৭৮৯";
const PHONE = /(^|\D)(?:(?:91[ -]?)?[6-9]|0[ -]?[1-9])(?:[ )-]{0,2}\d){9}(?!\d)/g;
const DOOR_NUMBERS = /(?:flat|plot|shop|room|house)s?(?: nos?)?[ .:-]*\d{3} ?\d{3}(?!\d)/gi;
const LAST_PINCODE = /^(?:[\s\S]*\D)?([1-9]\d\d) ?(\d{3})(?!\d)/;

/** The last pincode in an address. The database's `pincode_in` has the same rule, and one table tests both. */
export function pincodeIn(address: string | null): string | null {
  const rest = (address ?? "")
    .replace(/[०-९০-৯]/g, (digit) => String(DIGITS.indexOf(digit) % 10))
    .replace(PHONE, "$1/")
    .replace(DOOR_NUMBERS, "/");
  return LAST_PINCODE.exec(rest)?.slice(1).join("") ?? null;
}

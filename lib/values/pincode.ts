export const PINCODE_MESSAGE = "Must be 6 digits, such as 411028";

/** Reads `411028` or `411 028`. No pincode starts with 0. */
export function readPincode(text: string): string | null {
  return /^[1-9]\d\d ?\d{3}$/.test(text.trim()) ? text.replace(/\s/g, "") : null;
}

export const CANNOT_GENERATE = "Invalid Data for Password Generation";

export type PasswordOwner = { name: string; phone: string | null };

const FORMAT = /^(.{1,6})@(\d\d#\d\d)$/su;

function namePart(name: string): string {
  const [first = "", ...rest] = name.trim();
  return first.toUpperCase() + rest.slice(0, 3).join("");
}

const phonePart = (phone: string): string => `${phone.slice(0, 2)}#${phone.slice(2, 4)}`;

/** `ravi das` and `9830012345` give `Ravi@98#30`. Null without a name and six digits of the phone. */
export function generatePassword(name: string, phone: string): string | null {
  return name.trim() && /^\d{6}/.test(phone) ? `${namePart(name)}@${phonePart(phone)}` : null;
}

/** Either half is enough, since the name or the phone may have been corrected after generating. */
export function isGeneratedPassword(password: string, { name, phone }: PasswordOwner): boolean {
  const [, letters, digits] = FORMAT.exec(password) ?? [];
  if (!letters) return false;
  return letters.toLowerCase() === namePart(name).toLowerCase() || digits === phonePart(phone ?? "");
}

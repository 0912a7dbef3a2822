export const MOBILE_MESSAGE = "Mobile Number must be exactly 10 digits.";

/** The digits of a written number, less a country code or trunk 0 that its length shows it to have. */
export function phoneDigits(text: string): string | null {
  const digits = text.replace(/[\s()\p{Pd}\p{Cf}]/gu, "").replace(/^\+/, "");
  if (!/^\d+$/.test(digits)) return null;
  if (digits.length === 12 && digits.startsWith("91")) return digits.slice(2);
  if (digits.length === 11 && digits.startsWith("0")) return digits.slice(1);
  return /^(?:0091|00910|091|910)([1-9]\d{9})$/.exec(digits)?.[1] ?? digits;
}

export function normalisePhone(text: string): string | null {
  // A code that is set apart is no part of the number: `+91 9000 0001` is two digits short.
  const digits = phoneDigits(text.replace(/^[\s(]*\+91(?=\D)/, ""));
  return digits?.length === 10 ? digits : null;
}

/** Decided by length, since a ten-digit mobile can itself begin with 91. */
export function withCountryCode(phone: string): string {
  return phone.length === 10 ? `91${phone}` : phone;
}

export function whatsappLink(phone: string, message?: string): string {
  return `https://wa.me/${withCountryCode(phone)}${message ? `?text=${encodeURIComponent(message)}` : ""}`;
}

/** Numbers typed only to get past a form. PostgreSQL also reads its `.source`, so it keeps to what both understand. */
export const PLACEHOLDER_MOBILE = /^(\d)\1{9}$|^(0123456789|1234567890|9876543210|0987654321)$|^\d0{9}$/;

/** Whether ten digits could be someone's mobile in India. */
export function couldBeMobile(phone: string): boolean {
  return /^[6-9]/.test(phone) && !PLACEHOLDER_MOBILE.test(phone);
}

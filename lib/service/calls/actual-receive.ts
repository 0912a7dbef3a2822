import { type Money, toMoney } from "@/lib/values/money";

const DIGITS = String.raw`\d{1,10}|\d{1,3}(?:,\d{2}){0,2},\d{3}|\d{1,3}(?:,\d{3}){2}`;
const RUPEES = String.raw`₹|rs\.?|inr`;
const AMOUNT = new RegExp(`^(?:${RUPEES})? *((?:${DIGITS})(?:\\.\\d{1,4})?) *(?:/-|/=|${RUPEES})?$`, "i");

/** The amount that Actual Receive could be, or null when it can only be a code. It follows `text_as_amount`. */
export function numberIn(actualReceive: string): Money | null {
  const digits = AMOUNT.exec(actualReceive)?.[1];
  return digits ? toMoney(digits.replaceAll(",", "")) : null;
}

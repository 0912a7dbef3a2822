import Big from "big.js";
import { evaluateTokens } from "./arithmetic";

/** Rupees as exact decimal text with two places, such as `1250.00`. */
export type Money = string;

export const INVALID_EXPRESSION = "Invalid expression";
const TOO_LARGE = "Must be less than ₹1,000 crore";
const LIMIT = new Big("1e10");
const MAX_EXPRESSION_LENGTH = 300;

// Its own constructor, so that a division rounds once, straight to the paisa.
const Paisa = Big();
Paisa.DP = 2;
Paisa.RM = Big.roundHalfUp;

/** Rounds half away from zero. */
export function toMoney(value: Big | string | number): Money {
  const rounded = new Big(value).round(2, Big.roundHalfUp);
  return rounded.eq(0) ? "0.00" : rounded.toFixed(2);
}

/** Commas count as grouping only in Indian or Western positions: `1,5` is not 15. */
const GROUPED = /^\d{1,3}(,\d{2,3})*,\d{3}(\.\d*)?$/;

/** Other characters become gaps between tokens, so dropping them never joins two numbers. */
function tokenise(text: string): string[] {
  const bare = text
    .replace(/\/[-=](?![\d.(])/g, " ")
    .replace(/\p{L}\p{M}*\./gu, " ")
    .replace(/[\p{Pd}−]/gu, "-");
  const tokens = bare.match(/[\d.][\d.,]*|[-+*/()%]|\p{N}/gu) ?? [];
  return tokens.map((token) => (GROUPED.test(token) ? token.replaceAll(",", "") : token));
}

/** Works out what was typed in a money field: `500+250*2`, `1000+18%`, `Rs. 1,25,000/-`. */
export function evaluateMoney(typed: string | number): { amount: Money } | { error: string } {
  const text = typeof typed === "number" && Number.isFinite(typed) ? new Big(typed).toFixed() : `${typed}`;
  // Dropping the letters of `5k`, `2 lakh` or `1e+5` would leave a wrong amount that looks right.
  const scaled = /\d\s*(k|l|lacs?|lakhs?|cr|crores?)\b|\de[-+]?\d/i.test(text);
  const value = scaled || text.length > MAX_EXPRESSION_LENGTH ? null : evaluateTokens(tokenise(text));
  if (!value) return { error: INVALID_EXPRESSION };
  const amount = new Paisa(value.top).div(value.bottom);
  return amount.abs().gte(LIMIT) ? { error: TOO_LARGE } : { amount: toMoney(amount) };
}

/** An empty term counts as 0, and the result is empty when every term is. */
export function sumMoney(added: (Money | null)[], subtracted: (Money | null)[] = []): Money | null {
  if ([...added, ...subtracted].every((term) => term === null)) return null;
  const total = (terms: (Money | null)[]): Big => terms.reduce((sum, term) => sum.plus(term ?? 0), Big(0));
  return toMoney(total(added).minus(total(subtracted)));
}

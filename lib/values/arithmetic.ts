import Big from "big.js";

/** Kept as a fraction, so that `1/3*3` is exactly 1 and only the final result is rounded. */
export type Fraction = { top: Big; bottom: Big };

const ONE = new Big(1);
const OPERAND = /^(\d+\.?\d*|\.\d+)$/;

const add = (a: Fraction, b: Fraction): Fraction => ({
  top: a.top.times(b.bottom).plus(b.top.times(a.bottom)),
  bottom: a.bottom.times(b.bottom),
});
const multiply = (a: Fraction, b: Fraction): Fraction => ({
  top: a.top.times(b.top),
  bottom: a.bottom.times(b.bottom),
});
const negate = ({ top, bottom }: Fraction): Fraction => ({ top: top.neg(), bottom });
const invert = ({ top, bottom }: Fraction): Fraction => {
  if (top.eq(0)) throw new SyntaxError("Division by zero");
  return { top: bottom, bottom: top };
};

/** Recursive descent over `+ - * / ( ) %`. Null when the tokens are not one whole expression. */
export function evaluateTokens(tokens: string[]): Fraction | null {
  let position = 0;

  function take(symbol: string): boolean {
    if (tokens[position] !== symbol) return false;
    position++;
    return true;
  }

  function percentage(): Fraction | null {
    const token = tokens[position] ?? "";
    if (!OPERAND.test(token) || tokens[position + 1] !== "%") return null;
    position += 2;
    return { top: new Big(token), bottom: new Big(100) };
  }

  function operand(): Fraction {
    const negative = take("-");
    const token = tokens[position++] ?? "";
    if (token !== "(" && !OPERAND.test(token)) throw new SyntaxError("Expected a number");
    const value = token === "(" ? sum() : { top: new Big(token), bottom: ONE };
    if (token === "(" && !take(")")) throw new SyntaxError("Unclosed bracket");
    return negative ? negate(value) : value;
  }

  function product(first: Fraction): Fraction {
    let value = first;
    for (;;) {
      if (take("*")) value = multiply(value, percentage() ?? operand());
      else if (take("/")) value = multiply(value, invert(percentage() ?? operand()));
      else return value;
    }
  }

  function sum(): Fraction {
    take("+");
    let value = product(operand());
    for (;;) {
      const subtracts = take("-");
      if (!subtracts && !take("+")) return value;
      // As on a desk calculator, `+18%` is 18% of all that stands before it.
      const share = percentage();
      const term = product(share ?? operand());
      const signed = subtracts ? negate(term) : term;
      // One multiplication, because adding a share of the value to itself would double its digits each time.
      value = share ? multiply(value, add({ top: ONE, bottom: ONE }, signed)) : add(value, signed);
    }
  }

  try {
    const value = sum();
    return position === tokens.length ? value : null;
  } catch (error) {
    if (error instanceof SyntaxError) return null;
    throw error;
  }
}

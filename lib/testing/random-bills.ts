import { toMoney } from "@/lib/values/money";
import { aLine } from "./billing";

const CODES = ["998715", "995463", "84159000", "84143000"];

/** Lines with awkward prices, fractions, discounts of up to the whole line, and a few that the warranty covers. */
export function randomLines(random, most = 6) {
  return Array.from({ length: random.between(1, most) }, (_, index) => {
    const paise = random.pick([
      random.between(0, 9),
      random.between(1, 99_999),
      random.between(1, 99_999),
      random.between(1, 9_999_999),
    ]);
    const quantity = random.pick([1, 1, 2, 7, random.between(1, 4000) / 1000]);
    const off = random.pick([0, 0, random.next(), Number.isInteger(quantity) ? 1 : 0]);
    return aLine(toMoney(paise / 100), {
      ...{ quantity, hsn: random.pick(CODES), unit: random.pick([null, "pcs", "kg", "ft"]), partId: null },
      discount: toMoney(Math.floor(paise * quantity * off) / 100),
      gstRate: random.pick([18, 18, 18, 5, 28, 0.25, 0]),
      covered: index > 0 && random.chance(0.1),
    });
  });
}

/** Some of what is left of some lines. */
export function randomCredits(random, left) {
  return left.flatMap(({ amount }, line) => {
    const paise = Math.round(amount * 100);
    return paise > 0 && random.chance(0.6)
      ? { line, amount: toMoney(random.pick([1, paise, random.between(1, paise)]) / 100) }
      : [];
  });
}

import Big from "big.js";
import type { Money } from "@/lib/values/money";
import { TOLERANCE } from "./claim";
import { DEDUCTION_WAYS, MAX_RATE, PLAIN_TERMS, type Terms, takeApart, type Written } from "./terms";

/** Tried beside the rate that the lines suggest. They only seed a guess, which the user sees and the source stores. */
const LIKELY_RATES = { gst: [18], tds: [2, 1] };

export type Sample = Written & { claimed: Money | null };

/** The commonest whole percentage by which the lines exceed their claims. */
function suggestedGstRate(samples: Sample[]): number[] {
  const rates = samples.flatMap(({ amount, tds, claimed }) =>
    claimed && Big(claimed).gt(0)
      ? Big(amount)
          .plus(tds ?? 0)
          .div(claimed)
          .minus(1)
          .times(100)
          .round()
          .toNumber()
      : [],
  );
  const uses = (rate: number): number => rates.filter((other) => other === rate).length;
  const [commonest = 0] = [...new Set(rates)].sort((a, b) => uses(b) - uses(a));
  // One overpaid call is not a tax.
  return commonest > 0 && commonest <= MAX_RATE && uses(commonest) > 1 ? [commonest] : [];
}

/** Every reading that the columns allow, the likeliest first. */
function candidates(samples: Sample[], isNet: boolean): Terms[] {
  const has = (column: keyof Written): boolean => samples.some((sample) => sample[column] !== null);
  const ordered = <Way>(plain: Way, others: Way[], turned: boolean): Way[] =>
    turned ? [...others, plain] : [plain, ...others];
  const gstRates = has("gst") ? [null] : [...LIKELY_RATES.gst, ...suggestedGstRate(samples)];
  const gstWays = ordered<Partial<Terms>>(
    {},
    gstRates.map((gstRate) => ({ gstIncluded: true, gstRate })),
    isNet && has("gst"),
  );
  const tdsWays = ordered<Partial<Terms>>(
    {},
    (has("tds") ? [null] : LIKELY_RATES.tds).map((tdsRate) => ({ tdsTakenOff: true, tdsRate })),
    isNet && has("tds"),
  );
  const [separate, ...takenOff] = DEDUCTION_WAYS;
  const deductionWays = ordered<Terms["deductions"]>(separate, has("deduction") ? takenOff : [], isNet);
  return gstWays.flatMap((gst) =>
    tdsWays.flatMap((tds) =>
      deductionWays.map((deductions) => ({ ...PLAIN_TERMS, ...gst, ...tds, deductions })),
    ),
  );
}

/** How many lines come to their claims, once their deductions are added back. */
export function countFitting(samples: Sample[], terms: Terms): number {
  return samples.filter((sample) => {
    if (sample.claimed === null || Big(sample.claimed).eq(0)) return false;
    const { paid, deduction } = takeApart(sample, terms);
    return Big(paid).plus(deduction).minus(sample.claimed).abs().lte(TOLERANCE);
  }).length;
}

/** The terms that explain the most lines. Where the lines cannot decide, a heading such as Net Paid (`isNet`) does. */
export function guessTerms(samples: Sample[], isNet: boolean): Terms {
  const scored = candidates(samples, isNet).map((terms) => ({
    terms,
    fitting: countFitting(samples, terms),
  }));
  return scored.sort((a, b) => b.fitting - a.fitting)[0]?.terms ?? PLAIN_TERMS;
}

import type { ReactElement, ReactNode } from "react";
import type { PayoutFigures, Tally } from "@/lib/money/claims/claim";
import { type Money, sumMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";

export function Caution({ children }: { children: ReactNode }): ReactElement {
  return <p className="wrap-anywhere rounded-md bg-warning-tint px-3 py-1.5 text-warning">{children}</p>;
}

type Term = [label: string, amount: Money];

/** The last term is the result. */
function Sum({ terms }: { terms: Term[] }): ReactElement {
  return (
    <dl className="flex flex-col gap-0.5 rounded-md border bg-card px-3 py-2">
      {terms.map(([label, amount]) => (
        <div
          key={label}
          className="flex justify-between gap-3 last:mt-auto last:border-t last:pt-1 last:font-medium"
        >
          <dt>{label}</dt>
          <dd className="tabular-nums">{formatRupees(amount)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Where the file's total goes, and how it comes to what the bank should get. */
export function Reconciliation({ figures }: { figures: PayoutFigures }): ReactElement {
  const { total, statedTotal, paid, deduction, withheld, otherBrandCalls, roundedNumbers } = figures;
  const part = (label: string, { lines, amount }: Tally): Term[] =>
    lines > 0 ? [[`${label} (${countOf(lines, "line")})`, amount]] : [];
  const minus = (amount: Money): Money => sumMoney([], [amount]) ?? amount;
  // Brands differ on whether their total has the lines that they refuse.
  const agrees = [total.amount, sumMoney([total.amount], [figures.refused.amount])].includes(statedTotal);
  return (
    <>
      <div className="grid gap-2 md:grid-cols-2">
        <Sum
          terms={[
            ...part("Matched to calls", figures.matched),
            ...part("Match no call", figures.unmatched),
            ...part("Rejected or on hold", figures.refused),
            ...part("Left out as repeats", figures.repeated),
            ...part(agrees ? "File's total, as it states" : "File's total", total),
          ]}
        />
        <Sum
          terms={[
            ["Approved, before tax", sumMoney([paid, deduction]) ?? paid],
            ["Deductions", minus(deduction)],
            ["GST", figures.gst],
            withheld === "0.00"
              ? ["TDS", minus(figures.tds)]
              : ["Held back (the file states no TDS)", minus(withheld)],
            ["To reach the bank", figures.net],
          ]}
        />
      </div>
      {statedTotal !== null && !agrees && (
        <Caution>
          The file's own total is {formatRupees(statedTotal)}, but its lines add up to{" "}
          {formatRupees(total.amount)}.
        </Caution>
      )}
      {otherBrandCalls > 0 && (
        <Caution>
          It pays {countOf(otherBrandCalls, "call")} entered under another brand. Check that the file and the
          calls each have the right brand.
        </Caution>
      )}
      {roundedNumbers > 0 && (
        <Caution>
          A spreadsheet rounded {countOf(roundedNumbers, "call number")} to a form such as 1.23E+11, which can
          match no call. Import the file as the brand sent it, without saving it from Excel.
        </Caution>
      )}
    </>
  );
}

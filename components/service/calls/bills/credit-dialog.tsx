import type { ReactElement } from "react";
import { MoneyInput } from "@/components/fields/money-input";
import { RadioGroup } from "@/components/fields/radio-group";
import { FormField, TextField } from "@/components/form/form-field";
import { requiredText } from "@/components/form/rules";
import { less } from "@/lib/money/billing/tax";
import { leftToCredit, priceCredit, wholeCredit } from "@/lib/money/invoices/credit";
import type { Invoice } from "@/lib/money/invoices/invoice";
import { formatQuantity } from "@/lib/values/quantity";
import { formatRupees } from "@/lib/values/rupees";
import type { Outcome } from "@/lib/web/action";
import { creditInvoiceAction } from "./actions";
import { BillDialog } from "./bill-dialog";
import { Figures, figuresOf } from "./figures";
import { askedCredits, placeOnLines, readCredits, type TypedCredit } from "./typed-credits";
import { type DialogHost, useBillForm } from "./use-bill-form";

type Values = { reason: string; extent: "all" | "part"; lines: TypedCredit[] };

type Props = DialogHost & { invoice: Invoice; notes: Invoice[]; sellerState: string | null };

export function CreditDialog({ invoice, notes, sellerState, ...host }: Props): ReactElement {
  const { id, number, total, credited, balance, scheme, pricesIncludeTax } = invoice;
  const left = leftToCredit(invoice, notes);
  const whole = wholeCredit(left);
  const { form, close } = useBillForm<Values, Invoice, string>({
    ...host,
    defaultValues: { reason: "", extent: "all", lines: left.map(() => ({ amount: "", quantity: "" })) },
    rules: () => ({ reason: requiredText("Say why") }),
    standing: credited,
    async save({ reason, extent, lines }, key, seenCredited): Promise<Outcome<Invoice>> {
      const asked = askedCredits(lines);
      const sent = extent === "part" ? asked : undefined;
      const outcome = await creditInvoiceAction({ id, reason, seenCredited, lines: sent }, key);
      return outcome.ok
        ? outcome
        : { ok: false, problem: placeOnLines(outcome.problem, asked, whole[0]?.line ?? 0) };
    },
    done: (note) => `Issued ${note.number} for ${formatRupees(note.total)}`,
  });
  const { extent, lines } = form.watch();
  const typed = askedCredits(lines);
  const credits = extent === "all" ? whole : readCredits(typed, left);
  const priced = credits?.length ? priceCredit(invoice, notes, credits) : null;
  const refund = priced ? less(priced.total, balance) : "0.00";
  const taxWords = scheme === "regular" ? (pricesIncludeTax ? ", with GST" : ", before GST") : "";
  // A line that a colleague has just used up stays while it holds something typed, for its error.
  const open = left.flatMap((rest, line) =>
    rest.amount !== "0.00" || typed.some((each) => each.line === line) ? { ...rest, line } : [],
  );

  return (
    <BillDialog
      {...{ form, close }}
      title={`Credit note on ${number}`}
      description="It takes an amount off the invoice, which itself stays as it was issued. It moves no money and no stock."
      submitLabel={priced ? `Issue credit note for ${formatRupees(priced.total)}` : "Issue credit note"}
      className="max-w-xl"
    >
      <TextField form={form} name="reason" label="Reason" required hint="It is printed on the note." />
      <RadioGroup
        legend="How much"
        options={[
          {
            value: "all",
            label: `All ${credited === "0.00" ? "of it" : "that is left"}, ${formatRupees(less(total, credited))}`,
          },
          { value: "part", label: "Part of it" },
        ]}
        value={extent}
        onChange={(chosen) => form.change("extent", chosen)}
      />
      {extent === "part" &&
        open.map(({ line, description, amount, quantity, partId }) => (
          <fieldset key={line} className="grid min-w-0 grid-cols-2 gap-x-3">
            <legend className="wrap-anywhere mb-1 font-medium">{description}</legend>
            <FormField
              form={form}
              name={`lines.${line}.amount`}
              label="Amount to credit"
              hint={`Up to ${formatRupees(amount)}${taxWords}`}
            >
              {(control, refuse) => <MoneyInput {...control} onUnreadable={refuse} />}
            </FormField>
            {partId !== null && (
              <TextField
                form={form}
                name={`lines.${line}.quantity`}
                label="Quantity returned"
                inputMode="decimal"
                hint={`If any, up to ${formatQuantity(quantity)}`}
              />
            )}
          </fieldset>
        ))}
      {priced && (
        <Figures
          figures={[
            ...figuresOf(priced, sellerState),
            Number(refund) > 0
              ? { label: "Then paid too much", amount: refund }
              : { label: "Then still to pay", amount: less("0.00", refund) },
          ]}
        />
      )}
    </BillDialog>
  );
}

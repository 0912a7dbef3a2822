import type { ReactElement } from "react";
import { Figure } from "@/components/field/phone-ui/figure";
import { SendLink } from "@/components/field/phone-ui/send-link";
import { CARD, PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import type { JobInvoice } from "@/lib/field/engineer-jobs/job-bills";
import type { Standing } from "@/lib/field/phone-bills/with-unsent-bills";
import { billMessage } from "@/lib/money/billing/messages";
import { BillLines } from "./bill-lines";
import type { Billed } from "./billed";
import { useShownOnceSaved } from "./just-saved";
import { TakeMoney } from "./take-money";

function Issued({ terms, job, invoice }: Billed & { invoice: JobInvoice }): ReactElement {
  const { number, total, credited, path, state } = invoice;
  if (state === "cancelled") return <p className="text-muted-foreground">Bill {number} was cancelled.</p>;
  return (
    <div className="flex flex-col gap-2">
      <Figure label={`Bill ${number}`} amount={total} />
      {Number(credited) > 0 && <Figure label="Credit note" amount={`-${credited}`} />}
      <div className="flex flex-wrap gap-2 *:grow *:basis-[40%]">
        <a href={path} target="_blank" rel="noreferrer" className={PLAIN_BUTTON}>
          Open bill
        </a>
        <SendLink
          {...{ job, path }}
          label="Send bill"
          message={(link) => billMessage({ seller: terms.legalName, link }, invoice)}
        />
      </div>
    </div>
  );
}

export function BillCard({ standing, ...billed }: Billed & { standing: Standing }): ReactElement {
  const { issued, unsent, balance } = standing;
  const { job, terms } = billed;
  const card = useShownOnceSaved("bill");
  const unpaid = issued.filter((invoice) => Number(invoice.balance) > 0).map(({ number }) => number);
  const note = unsent.length > 0 ? undefined : unpaid.join(" ");
  return (
    <section ref={card} aria-label="Bill" className={`${CARD} divide-y divide-input *:p-3`}>
      {issued.map((invoice) => (
        <Issued key={invoice.path} {...billed} invoice={invoice} />
      ))}
      {unsent.map(({ key, shown, lines, pricesIncludeTax }) => (
        <div key={key}>
          <Figure label="Bill" amount={shown} />
          <p className="font-medium text-warning">It gets its number when it reaches the office.</p>
          <details>
            <summary className="-mb-3 py-3 font-semibold text-primary-strong">What it is for</summary>
            <BillLines {...{ terms, lines, pricesIncludeTax }} total={shown} />
          </details>
        </div>
      ))}
      {standing.billed && (
        <div className="flex flex-col gap-1">
          <Figure label="Paid" amount={job.paid ?? "0.00"} />
          <Figure
            label={Number(balance) < 0 ? "Paid too much" : "Balance"}
            amount={balance.replace("-", "")}
            isMain
          />
          {Number(balance) > 0 && <TakeMoney {...billed} amount={balance} note={note} />}
        </div>
      )}
    </section>
  );
}

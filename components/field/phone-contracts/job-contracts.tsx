import { ShieldCheck } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import type { JobProps } from "@/components/field/phone-bills/billed";
import { Figure } from "@/components/field/phone-ui/figure";
import { SendLink } from "@/components/field/phone-ui/send-link";
import { CARD, NOTICE, PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import type { JobSale } from "@/lib/field/engineer-jobs/job-contracts";
import { maySell, startOf, unsentSales } from "@/lib/field/phone-contracts/offer";
import { billMessage } from "@/lib/money/billing/messages";
import { endOfTerm, formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { SaleSheet } from "./sale-sheet";

type CardProps = Pick<JobSale, "planName" | "from" | "to" | "price" | "paid"> & {
  title: string;
  children: ReactNode;
};

function SaleCard({ title, planName, from, to, price, paid, children }: CardProps): ReactElement {
  return (
    <section aria-label="Contract sold" className={`${CARD} flex flex-col gap-1 p-3`}>
      <h2 className="font-bold text-lg">{title}</h2>
      <p>
        {planName}, {formatDay(from)} to {formatDay(to)}
      </p>
      <Figure label="Price" amount={price} />
      <Figure label="Paid" amount={paid} />
      {children}
    </section>
  );
}

function Sold({ list, job, sale }: JobProps & { sale: JobSale }): ReactElement {
  const { number, cancelled, paid, invoice } = sale;
  if (cancelled !== null)
    return (
      <p className={NOTICE}>
        Contract {number} does not stand. {cancelled.replace(/\.?$/, ".")}
        {Number(paid) > 0 && ` The ${formatRupees(paid)} paid still counts, and the office will settle it.`}
      </p>
    );
  const seller = list.billing?.terms.legalName ?? "";
  return (
    <SaleCard title={`Contract ${number}`} {...sale}>
      {invoice && (
        <div className="mt-1 flex flex-wrap gap-2 *:grow *:basis-[40%]">
          <a href={invoice.path} target="_blank" rel="noreferrer" className={PLAIN_BUTTON}>
            Open its bill
          </a>
          <SendLink
            job={job}
            path={invoice.path}
            label="Send its bill"
            message={(link) => billMessage({ seller, link }, invoice)}
          />
        </div>
      )}
    </SaleCard>
  );
}

/** The job's cover, and what was sold on it. */
export function JobContracts(props: JobProps): ReactElement {
  const { list, job, queue } = props;
  const { cover } = job;
  return (
    <>
      {cover && (
        <section aria-label="Cover" className="flex gap-2 rounded-md bg-success-tint p-3 text-success">
          <ShieldCheck className="shrink-0" />
          <p>
            <strong className="block">
              Covered by {cover.number} until {formatDay(cover.to)}
            </strong>
            {cover.partsCovered
              ? "Do not charge for labour or parts."
              : "Do not charge for labour. Parts are charged."}
          </p>
        </section>
      )}
      {job.contracts?.sales.map((sale) => (
        <Sold key={sale.number} {...props} sale={sale} />
      ))}
      {unsentSales(job, queue).map(({ key, plan: { name, months, price }, from, paid }) => (
        <SaleCard
          key={key}
          title="Contract"
          planName={name}
          {...{ from, price }}
          to={endOfTerm(from, months)}
          paid={paid ? price : "0.00"}
        >
          <p className="font-medium text-warning">
            It gets its number{list.billing && " and its bill"} when it reaches the office.
          </p>
        </SaleCard>
      ))}
    </>
  );
}

export function SellButton(props: JobProps): ReactElement | null {
  const { list, job, queue } = props;
  const [isOpen, setOpen] = useState(false);
  const plans = list.contracts?.plans ?? [];
  if (!maySell(job, plans, queue)) return null;
  return (
    <>
      <button type="button" className={PLAIN_BUTTON} onClick={() => setOpen(true)}>
        {startOf(job, list.today).renews ? "Renew the contract" : "Sell a contract"}
      </button>
      {isOpen && <SaleSheet {...{ list, job, plans }} onClose={() => setOpen(false)} />}
    </>
  );
}

import { useRouter } from "next/navigation";
import { type ReactElement, type ReactNode, useState } from "react";
import { customerPath } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import { SheetFrame } from "@/components/money/bills/sheet-frame";
import { ContractMoney } from "@/components/money/contracts/contract-money";
import { useLiveQuery } from "@/components/service/calls/bills/use-live-query";
import { dotted } from "@/components/service/calls/parts/line-facts";
import { DayText, PhoneLink } from "@/components/service/calls/values";
import { Section } from "@/components/service/calls/view/section";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import {
  type Contract,
  type ContractLink,
  describeCover,
  isOwed,
  mayRenew,
} from "@/lib/care/contracts/contract";
import { hasDuty } from "@/lib/platform/access/duties";
import { type Day, formatDay } from "@/lib/values/day";
import { CancelDialog, CorrectDialog, MoveDialog } from "./contract-dialogs";
import { CallNumber, ContractBadge, ServiceBadge } from "./states";

type Open = (contractId: number | null) => void;

function Facts({ contract, open }: { contract: Contract; open: Open }): ReactElement {
  const { mobile, name, services, partsCovered, cancelled, imported, soldOn, soldByName } = contract;
  const linkTo = (other: ContractLink | null): ReactNode =>
    other && (
      <button type="button" className="link" onClick={() => open(other.id)}>
        {other.number}
      </button>
    );
  const customer = (
    <>
      {useDesk().role === "admin" ? (
        <Link href={customerPath(mobile)} className="link">
          {name}
        </Link>
      ) : (
        name
      )}{" "}
      · <PhoneLink phone={mobile} />
    </>
  );
  const facts: Record<string, ReactNode> = {
    Customer: customer,
    Address: contract.address,
    Appliance: dotted(`${contract.brand} ${contract.product}`, contract.model, contract.serial),
    Term: `${formatDay(contract.from)} to ${formatDay(contract.to)}`,
    Cover: dotted(contract.planName, describeCover({ visits: services.length, partsCovered })),
    [imported ? "Imported" : "Sold"]: `${formatDay(soldOn)} by ${soldByName}`,
    Renews: linkTo(contract.renews),
    "Renewed as": linkTo(contract.renewal),
    Cancelled: cancelled && `${formatDay(cancelled.day)} by ${cancelled.byName}: ${cancelled.reason}`,
  };
  return (
    <dl className="grid grid-cols-[6rem_1fr] items-baseline gap-x-3 gap-y-1.5">
      {Object.entries(facts).map(
        ([label, fact]) =>
          fact && (
            <div key={label} className="contents">
              <dt className="text-muted-foreground">{label}</dt>
              <dd className="wrap-anywhere">{fact}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

type Props = { id: number; today: Day; open: Open; renew: (contract: Contract) => void };

export function ContractSheet({ id, today, open, renew }: Props): ReactElement {
  const { data: contract, error, refresh } = useLiveQuery("getContract", { id }, useRouter().refresh);
  const mayCancel = hasDuty(useDesk(), "accounts");
  const [dialog, setDialog] = useState<"correct" | "cancel" | number>();
  const moving = contract?.services.find((service) => service.id === dialog);
  const host = { onChanged: refresh, onClose: () => setDialog(undefined) };
  const links = contract && !contract.cancelled && (
    <>
      {mayCancel && (
        <Button variant="ghost" className="mr-auto text-danger" onClick={() => setDialog("cancel")}>
          Cancel contract
        </Button>
      )}
      <Button variant="outline" onClick={() => setDialog("correct")}>
        Correct
      </Button>
      {mayRenew(contract) && (
        <Button variant="outline" onClick={() => renew(contract)}>
          Renew
        </Button>
      )}
    </>
  );
  return (
    <SheetFrame
      title={contract ? `Contract ${contract.number}` : "Contract"}
      description={contract && dotted(contract.name, `${contract.brand} ${contract.product}`)}
      {...{ error, links }}
      onClose={() => open(null)}
    >
      {contract && (
        <>
          <Section title="Terms" actions={<ContractBadge {...contract} />}>
            <Facts {...{ contract, open }} />
          </Section>
          {contract.services.length > 0 && (
            <Section title="Services">
              <ol className="divide-y">
                {contract.services.map((service) => (
                  <li key={service.id} className="flex min-h-9 flex-wrap items-center gap-x-3">
                    <DayText day={service.dueOn} overdue={isOwed(service) && service.dueOn < today} />
                    <ServiceBadge {...service} />
                    {service.call && <CallNumber {...service.call} />}
                    <span className="min-w-0 flex-1 truncate text-muted-foreground">
                      {service.call?.engineer}
                    </span>
                    {isOwed(service) && !contract.cancelled && (
                      <Button
                        variant="ghost"
                        size="sm"
                        aria-label={`Move the service of ${formatDay(service.dueOn)}`}
                        onClick={() => setDialog(service.id)}
                      >
                        {service.state === "dropped" ? "Move and raise again" : "Move"}
                      </Button>
                    )}
                  </li>
                ))}
              </ol>
            </Section>
          )}
          <ContractMoney key={contract.state} contractId={id} />
          {dialog === "correct" && <CorrectDialog contract={contract} {...host} />}
          {dialog === "cancel" && <CancelDialog contract={contract} {...host} />}
          {moving && <MoveDialog service={moving} today={today} {...host} />}
        </>
      )}
    </SheetFrame>
  );
}

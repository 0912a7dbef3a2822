import { useQueryState } from "nuqs";
import { type ReactElement, type ReactNode, useTransition } from "react";
import { contractPath, deskPaths } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import { billPath } from "@/components/service/calls/bills/bill-path";
import { StateBadge, signedTotal } from "@/components/service/calls/bills/document-row";
import { StatusBadge } from "@/components/service/calls/values";
import { Section } from "@/components/service/calls/view/section";
import { Pagination } from "@/components/table/pagination";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { cn } from "@/components/ui/utils";
import { CONTRACT_STATES, type Contract } from "@/lib/care/contracts/contract";
import type { CustomerBills } from "@/lib/care/profiles/view-customer";
import type { StatusChoice } from "@/lib/directory/masters/call-choices";
import type { CallSummary } from "@/lib/service/calls/find-customer";
import { type Day, formatDay } from "@/lib/values/day";
import type { Page } from "@/lib/values/page";
import { formatRupees } from "@/lib/values/rupees";
import { pageParams } from "./list-params";

type Line = { href: string; day: Day; name: string | null; about: string; end: ReactNode };

type LinesProps<Row> = { list: keyof typeof pageParams; found: Page<Row>; line: (row: Row) => Line };

function Lines<Row extends { id: number }>({ list, found, line }: LinesProps<Row>): ReactElement {
  const [loading, startTransition] = useTransition();
  const [, setPage] = useQueryState(list, pageParams[list].withOptions({ shallow: false, startTransition }));
  if (found.total === 0) return <p className="text-muted-foreground">No {list} yet.</p>;
  return (
    <>
      <ul className={cn("-mx-2", loading && "opacity-60")}>
        {found.rows.map((row) => {
          const { href, day, name, about, end } = line(row);
          return (
            <li key={row.id}>
              <Link
                href={href}
                className="flex min-h-11 items-center gap-3 rounded-md px-2 py-1 hover:bg-muted md:min-h-8"
              >
                <span className="flex min-w-0 flex-1 gap-x-3 max-md:flex-wrap">
                  <span className="text-muted-foreground tabular-nums">{formatDay(day)}</span>
                  <span className="max-w-full shrink-0 truncate font-medium">{name}</span>
                  <span className="truncate max-md:w-full">{about}</span>
                </span>
                {end}
              </Link>
            </li>
          );
        })}
      </ul>
      {found.total > found.pageSize && <Pagination {...found} onPage={setPage} />}
    </>
  );
}

export function CallsSection({
  found,
  statuses,
}: {
  found: Page<CallSummary>;
  statuses: StatusChoice[];
}): ReactElement {
  const { list } = deskPaths(useDesk());
  return (
    <Section title="Calls">
      <Lines
        list="calls"
        found={found}
        line={({ id, contactNumber, callDate, callNumber, brand, product, status, closed }) => ({
          href: `${list}?search=${contactNumber}&call=${id}`,
          day: callDate,
          name: callNumber,
          about: `${brand} ${product}`,
          end: <StatusBadge name={status} closed={closed} statuses={statuses} />,
        })}
      />
    </Section>
  );
}

export function ContractsSection({ found }: { found: Page<Contract> }): ReactElement {
  const desk = useDesk();
  return (
    <Section title="Contracts">
      <Lines
        list="contracts"
        found={found}
        line={({ id, from, to, number, brand, product, state }) => ({
          href: contractPath(desk, id),
          day: from,
          name: number,
          about: `${brand} ${product}, until ${formatDay(to)}`,
          end: <Badge tone={state === "running" ? "success" : "neutral"}>{CONTRACT_STATES[state]}</Badge>,
        })}
      />
    </Section>
  );
}

export function BillsSection({ found }: { found: CustomerBills }): ReactElement {
  const owesUnbilled = Number(found.unbilled) > 0;
  const due =
    Number(found.due) > 0 ? (
      <Badge tone="warning">Due {formatRupees(found.due)}</Badge>
    ) : (
      !owesUnbilled && <Badge>Nothing due</Badge>
    );
  return (
    <Section title="Bills" actions={found.total > 0 && due}>
      <Lines
        list="bills"
        found={found}
        line={(invoice) => ({
          href: billPath(invoice.id),
          day: invoice.day,
          name: invoice.number,
          about: [
            invoice.job?.appliance,
            invoice.state === "partPaid" && `${formatRupees(invoice.balance)} due`,
          ]
            .filter(Boolean)
            .join(" · "),
          end: (
            <>
              <StateBadge state={invoice.state} />
              <span className="text-right tabular-nums md:min-w-20">{signedTotal(invoice)}</span>
            </>
          ),
        })}
      />
      {owesUnbilled && (
        <p className="mt-1">{formatRupees(found.unbilled)} is due on contracts that are not billed yet.</p>
      )}
    </Section>
  );
}

import { CalendarCheck, FileBadge, SearchX } from "lucide-react";
import type { ReactElement } from "react";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { Button } from "@/components/ui/button";
import type { Contract } from "@/lib/care/contracts/contract";
import type { OwedService } from "@/lib/care/contracts/list-contracts";
import type { EndingWarranty } from "@/lib/care/contracts/warranties-ending";
import type { Page } from "@/lib/values/page";
import { CONTRACT_COLUMNS, type RowTools, SERVICE_COLUMNS, WARRANTY_COLUMNS } from "./columns";
import type { View } from "./params";

export type List = Page<Contract | OwedService | EndingWarranty>;

type Listed = Exclude<View, "plans">;

const WHEN_EMPTY: Record<Listed, { title: string; text: string }> = {
  all: {
    title: "No contracts yet",
    text: "A maintenance contract (AMC) covers one appliance for a term, and its services become calls by themselves. Set up your plans, then sell one or import those that you have.",
  },
  owed: { title: "No services are owed", text: "A contract's services are listed here until they are done." },
  overdue: {
    title: "No service is overdue",
    text: "A service is listed here from the day after it was due.",
  },
  ending: { title: "No contract ends in these days", text: "One that has been renewed is not listed." },
  warranties: {
    title: "No warranty ends in these days",
    text: "It runs from a call's purchase date, for the months that its product has. An appliance with a contract is not listed.",
  },
};

type Props = RowTools & {
  view: Listed;
  list: List;
  search: string;
  stale: boolean;
  open: (contractId: number) => void;
  go: (changes: { search: string } | { view: View }) => void;
};

export function ContractLists({ view, list, search, stale, open, go, ...tools }: Props): ReactElement {
  if (list.total === 0 && search)
    return (
      <EmptyState icon={SearchX} title={`Nothing matches “${search}”`}>
        <Button variant="outline" onClick={() => go({ search: "" })}>
          Clear the search
        </Button>
      </EmptyState>
    );
  if (list.total === 0)
    return (
      <EmptyState icon={view === "all" ? FileBadge : CalendarCheck} {...WHEN_EMPTY[view]}>
        {view === "all" && (
          <Button variant="outline" onClick={() => go({ view: "plans" })}>
            See the plans
          </Button>
        )}
      </EmptyState>
    );

  const rowsOf = <Row,>(): (Row & { tools: RowTools })[] =>
    list.rows.map((row) => ({ ...(row as Row), tools }));
  if (view === "warranties") {
    const rows = rowsOf<EndingWarranty>().map((row) => ({ ...row, id: row.callId }));
    return <DataTable label="Warranties ending" columns={WARRANTY_COLUMNS} {...{ rows, stale }} />;
  }
  if (view === "owed" || view === "overdue")
    return (
      <DataTable
        label="Services owed"
        columns={SERVICE_COLUMNS}
        rows={rowsOf<OwedService>()}
        stale={stale}
        onOpen={({ contract }) => open(contract.id)}
      />
    );
  return (
    <DataTable
      label="Contracts"
      columns={CONTRACT_COLUMNS}
      rows={rowsOf<Contract>()}
      stale={stale}
      onOpen={({ id }) => open(id)}
    />
  );
}

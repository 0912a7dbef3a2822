import { ACTIONS, actionsHeader, TITLE } from "@/components/money/bills/columns";
import { moneyColumn } from "@/components/money/claims/columns";
import { DayText, PhoneLink } from "@/components/service/calls/values";
import { clipped } from "@/components/table/clipped";
import type { Column } from "@/components/table/columns";
import { Button } from "@/components/ui/button";
import { type Contract, mayRenew } from "@/lib/care/contracts/contract";
import type { OwedService } from "@/lib/care/contracts/list-contracts";
import type { EndingWarranty } from "@/lib/care/contracts/warranties-ending";
import { addDays, type Day, formatDay } from "@/lib/values/day";
import { CallNumber, ContractBadge, ServiceBadge } from "./states";

/** What a cell needs besides its row. */
export type RowTools = {
  today: Day;
  renew: (contract: Contract) => void;
  sell: (callId: number, start: Day | null) => void;
};

type Listed<Row> = Row & { tools: RowTools };
type Owned = Pick<Contract, "name" | "mobile" | "brand" | "product">;

const DIGITS = { className: "tabular-nums" };

function ownerColumns<Row extends object>(of: (row: Row) => Owned): Column<Row>[] {
  return [
    { header: "Customer", meta: TITLE, cell: ({ row }) => clipped(of(row.original).name, "md:max-w-48") },
    { header: "Mobile", cell: ({ row }) => <PhoneLink phone={of(row.original).mobile} /> },
    {
      header: "Appliance",
      cell: ({ row }) => clipped(`${of(row.original).brand} ${of(row.original).product}`),
    },
  ];
}

function doneOf({ services }: Contract): string | null {
  return services.length > 0
    ? `${services.filter(({ state }) => state === "done").length} of ${services.length}`
    : null;
}

export const CONTRACT_COLUMNS: Column<Listed<Contract>>[] = [
  { header: "Number", meta: DIGITS, cell: ({ row }) => row.original.number },
  ...ownerColumns<Listed<Contract>>((row) => row),
  { header: "Plan", cell: ({ row }) => clipped(row.original.planName, "md:max-w-40") },
  { header: "Ends", meta: DIGITS, cell: ({ row }) => formatDay(row.original.to) },
  { header: "Services done", meta: DIGITS, cell: ({ row }) => doneOf(row.original) },
  moneyColumn("Price", ({ price }) => price),
  { header: "State", cell: ({ row }) => <ContractBadge {...row.original} /> },
  {
    id: "actions",
    header: actionsHeader,
    meta: ACTIONS,
    cell: ({ row: { original } }) =>
      mayRenew(original) &&
      original.to <= addDays(original.tools.today, 60) && (
        <Button
          variant="outline"
          size="sm"
          aria-label={`Renew ${original.number}`}
          onClick={() => original.tools.renew(original)}
        >
          Renew
        </Button>
      ),
  },
];

export const SERVICE_COLUMNS: Column<Listed<OwedService>>[] = [
  {
    header: "Due",
    cell: ({ row: { original } }) => (
      <DayText day={original.dueOn} overdue={original.dueOn < original.tools.today} />
    ),
  },
  ...ownerColumns<Listed<OwedService>>(({ contract }) => contract),
  { header: "Contract", meta: DIGITS, cell: ({ row }) => row.original.contract.number },
  { header: "State", cell: ({ row }) => <ServiceBadge {...row.original} /> },
  { header: "Call", cell: ({ row }) => row.original.call && <CallNumber {...row.original.call} /> },
  { header: "Engineer", cell: ({ row }) => clipped(row.original.call?.engineer ?? null) },
];

export const WARRANTY_COLUMNS: Column<Listed<EndingWarranty & { id: number }>>[] = [
  ...ownerColumns<Listed<EndingWarranty & { id: number }>>((row) => row),
  { header: "Serial", cell: ({ row }) => clipped(row.original.serial) },
  { header: "Bought", meta: DIGITS, cell: ({ row }) => formatDay(row.original.purchaseDate) },
  { header: "Warranty ends", meta: DIGITS, cell: ({ row }) => formatDay(row.original.to) },
  { header: "Last call", cell: ({ row }) => <CallNumber id={row.original.callId} callNumber={null} /> },
  {
    id: "actions",
    header: actionsHeader,
    meta: ACTIONS,
    cell: ({
      row: {
        original: { tools, callId, name, to },
      },
    }) => (
      <Button
        variant="outline"
        size="sm"
        aria-label={`Sell a contract to ${name}`}
        onClick={() => tools.sell(callId, to < tools.today ? null : addDays(to, 1))}
      >
        Sell
      </Button>
    ),
  },
];

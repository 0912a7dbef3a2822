import { CircleCheck } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { useDesk } from "@/components/client/desk-context";
import { clipped } from "@/components/table/clipped";
import type { Column } from "@/components/table/columns";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { UnbilledJob } from "@/lib/money/invoices/dues";
import { type Day, formatDay } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { moneyColumn } from "../claims/columns";
import { callPath } from "../statements/statement-params";
import { BillCall } from "./bill-call";
import { ACTIONS, actionsHeader, dayColumn, TITLE } from "./columns";

type Row = UnbilledJob & { id: number; bill: () => void; busy: boolean };

function NextStep({ job }: { job: Row }): ReactElement {
  const desk = useDesk();
  const name = job.callNumber ?? job.customerName;
  return job.credited ? (
    <Button asChild variant="outline" size="sm" className="md:w-full">
      <Link href={callPath(desk, {}, job.id)} aria-label={`Open the call: ${name}`}>
        Open the call
      </Link>
    </Button>
  ) : (
    <Button
      variant="outline"
      size="sm"
      className="md:w-full"
      aria-label={`Bill: ${name}`}
      aria-disabled={job.busy}
      onClick={job.bill}
    >
      Bill
    </Button>
  );
}

const COLUMNS: Column<Row>[] = [
  { header: "Call Number", meta: TITLE, cell: ({ row }) => clipped(row.original.callNumber ?? "No number") },
  dayColumn("Finished"),
  { header: "Customer Name", cell: ({ row }) => clipped(row.original.customerName) },
  { header: "Engineer", cell: ({ row }) => clipped(row.original.engineer) },
  {
    header: "State",
    cell: ({ row }) =>
      row.original.credited ? <Badge tone="danger">Refund due</Badge> : <Badge tone="warning">To bill</Badge>,
  },
  moneyColumn("Paid", ({ paid }) => paid),
  moneyColumn("Billed", ({ billed }) => billed),
  moneyColumn("Difference", ({ over }) => over),
  { id: "actions", header: actionsHeader, meta: ACTIONS, cell: ({ row }) => <NextStep job={row.original} /> },
];

type Props = {
  jobs: UnbilledJob[];
  amount: Money;
  startDay: Day;
  stale: boolean;
  onOpen: (callId: number) => void;
};

export function UnbilledJobs({ jobs, amount, startDay, stale, onOpen }: Props): ReactElement {
  const router = useRouter();
  const [billing, setBilling] = useState<number | null>(null);
  const place = useRef<{ callId: number; index: number }>(null);

  // A job that is billed leaves the list and takes the focus with it, so the next one gets it.
  useEffect(() => {
    const last = place.current;
    if (!last || billing || jobs.some(({ callId }) => callId === last.callId)) return;
    place.current = null;
    const steps = document.querySelectorAll<HTMLElement>("tr[data-openable] :is(a, button)");
    if (document.activeElement === document.body) steps[Math.min(last.index, steps.length - 1)]?.focus();
  }, [jobs, billing]);

  const rows = jobs.map(
    (job, index): Row => ({
      ...job,
      id: job.callId,
      busy: billing === job.callId,
      bill(): void {
        place.current = { callId: job.callId, index };
        setBilling(job.callId);
      },
    }),
  );
  return (
    <>
      {rows.length === 0 ? (
        <EmptyState
          icon={CircleCheck}
          title="Every paid job is billed"
          text={`This counts the jobs finished since billing began, on ${formatDay(startDay)}.`}
        />
      ) : (
        <>
          <p className="text-muted-foreground tabular-nums">
            <span className="font-semibold text-foreground">{formatRupees(amount)}</span> was paid beyond the
            bills of jobs finished since {formatDay(startDay)}. After a credit note, the difference is a
            refund, which is recorded on the call.
          </p>
          <DataTable
            label="Paid but not billed"
            columns={COLUMNS}
            rows={rows}
            stale={stale}
            onOpen={({ id }) => onOpen(id)}
          />
        </>
      )}
      {billing && (
        <BillCall
          key={billing}
          callId={billing}
          onChanged={router.refresh}
          onClose={() => setBilling(null)}
        />
      )}
    </>
  );
}

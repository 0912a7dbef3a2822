import { Ban, Plus, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { type Desk, deskPaths } from "@/components/client/desk";
import { DayText, PhoneLink } from "@/components/service/calls/values";
import { CopyTrackingLink } from "@/components/service/tracking-links/copy-tracking-link";
import { clipped } from "@/components/table/clipped";
import type { Column } from "@/components/table/columns";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { CallRequest } from "@/lib/service/requests/request";
import { formatSlot } from "@/lib/service/visits/visit";
import { type Day, dayIn, formatDay } from "@/lib/values/day";
import { deleteRequestAction, rejectRequestAction } from "./actions";

export type RequestView = { desk: Desk; today: Day; timeZone: string };
type Row = CallRequest & { view: RequestView };

function RequestActions({ id, name, mobile, service, status, call, view }: Row): ReactElement {
  const paths = deskPaths(view.desk);
  const note = `${name} · ${mobile} · ${service}`;
  return (
    <div className="flex items-center gap-1 md:justify-end">
      {call?.inBin && <span className="mr-1 text-muted-foreground">Call in the bin</span>}
      {call && !call.inBin && (
        <Link href={`${paths.list}?call=${call.id}`} className="link mr-1">
          {call.callNumber ?? "View call"}
        </Link>
      )}
      {status === "Pending" && (
        <>
          <Button asChild variant="outline" size="sm">
            <Link href={`${paths.add}?request=${id}`}>
              <Plus />
              Add to Call
            </Link>
          </Button>
          <ConfirmedAction
            label="Reject Request"
            icon={Ban}
            title="Reject Request"
            question="Are you sure you want to reject?"
            note={note}
            action={() => rejectRequestAction(id)}
            done="Call Request rejected successfully"
            failed="Error update Call Request"
          />
        </>
      )}
      <CopyTrackingLink kind="request" id={id} />
      <ConfirmedAction
        label="Delete"
        icon={Trash2}
        title="Confirm Delete"
        question="Are you sure you want to delete?"
        note={note}
        action={() => deleteRequestAction(id)}
        done="Call Request deleted successfully"
        failed="Error deleting Call Request"
      />
    </div>
  );
}

function VisitDate({ preferredDate, preferredSlot, status, view }: Row): ReactElement {
  const overdue = status === "Pending" && preferredDate !== null && preferredDate < view.today;
  return (
    <span>
      {(preferredDate || !preferredSlot) && <DayText day={preferredDate} overdue={overdue} />}
      {preferredSlot && (
        <span className="text-muted-foreground tabular-nums"> {formatSlot(preferredSlot)}</span>
      )}
    </span>
  );
}

const joined = (...parts: (string | null)[]): string | null => parts.filter(Boolean).join(" · ") || null;

const describeJob = ({ service, brand, product }: Row): string | null =>
  joined(service, [brand, product].filter(Boolean).join(" "));

export const COLUMNS: Column<Row>[] = [
  {
    header: "Customer Name",
    meta: { card: "title", pinned: "left", className: "font-medium" },
    cell: ({ row }) => clipped(row.original.name, "md:max-w-48"),
  },
  { header: "Mobile Number", cell: ({ row }) => <PhoneLink phone={row.original.mobile} /> },
  {
    header: "Area",
    cell: ({ row }) => clipped(joined(row.original.area, row.original.pincode), "md:max-w-48"),
  },
  { header: "Service", cell: ({ row }) => clipped(describeJob(row.original), "md:max-w-72") },
  { header: "Remarks", cell: ({ row }) => clipped(row.original.remarks, "md:max-w-72") },
  { header: "Visit Date", cell: ({ row }) => <VisitDate {...row.original} /> },
  {
    header: "Created Date",
    meta: { className: "tabular-nums" },
    cell: ({ row }) => formatDay(dayIn(row.original.view.timeZone, new Date(row.original.createdAt))),
  },
  {
    header: "Action",
    meta: { card: "foot", pinned: "right", className: "md:w-px" },
    cell: ({ row }) => <RequestActions {...row.original} />,
  },
];

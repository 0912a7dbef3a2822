import { Eye, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/client/use-change";
import { PhoneLink } from "@/components/service/calls/values";
import { ActivateButton } from "@/components/table/activate-button";
import { clipped } from "@/components/table/clipped";
import type { Column } from "@/components/table/columns";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import { IconAction } from "@/components/table/icon-action";
import { Badge } from "@/components/ui/badge";
import type { Customer } from "@/lib/directory/customers/customer";
import { dayIn, formatDay } from "@/lib/values/day";
import { deleteCustomerAction, setCustomerActiveAction } from "./actions";

const REACTIVATED = " Their deactivation ends: the number can book and get broadcasts again.";

type Row = Customer & { timeZone: string; open: (mobile: string) => void };

function CustomerActions({ id, name, mobile, active, open }: Row): ReactElement {
  const [change, busy] = useChange();
  const toggle = (): void =>
    change(
      () => setCustomerActiveAction(id, !active),
      () => toast.success("Customer updated successfully"),
    );
  return (
    <div className="flex items-center gap-1">
      <ActivateButton active={active} busy={busy} onToggle={toggle} />
      <IconAction label="View" icon={Eye} onClick={() => open(mobile)} />
      <ConfirmedAction
        label="Delete"
        icon={Trash2}
        title="Confirm Delete"
        question="Are you sure you want to delete this customer?"
        note={`${name} · ${mobile}. Their call requests and other numbers are deleted too. Their calls stay.${active ? "" : REACTIVATED}`}
        action={() => deleteCustomerAction(id)}
        done="Customer deleted successfully"
      />
    </div>
  );
}

export const COLUMNS: Column<Row>[] = [
  {
    header: "C. Name",
    meta: { card: "title", pinned: "left", className: "font-medium" },
    cell: ({ row }) => clipped(row.original.name),
  },
  { header: "Mobile Number", cell: ({ row }) => <PhoneLink phone={row.original.mobile} /> },
  {
    header: "Active Status",
    cell: ({ row }) => (row.original.active ? <Badge tone="success">Active</Badge> : <Badge>Deactive</Badge>),
  },
  { header: "Address", cell: ({ row }) => clipped(row.original.address, "md:max-w-80") },
  { header: "Pincode", meta: { className: "tabular-nums" }, cell: ({ row }) => row.original.pincode },
  { header: "Area", cell: ({ row }) => clipped(row.original.area, "md:max-w-40") },
  {
    header: "Created At",
    meta: { className: "tabular-nums" },
    cell: ({ row }) => formatDay(dayIn(row.original.timeZone, new Date(row.original.createdAt))),
  },
  {
    header: "Action",
    meta: { card: "foot", pinned: "right", className: "md:w-px" },
    cell: ({ row }) => <CustomerActions {...row.original} />,
  },
];

"use client";

import { Repeat } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { type Column, sortedBy } from "@/components/table/columns";
import type { Call } from "@/lib/service/calls/call";
import { SelectCall, SelectPage } from "../dispatch/selection";
import { DueBy } from "../due-by";
import { DayText, isOverdue, PhoneLink, StatusBadge } from "../values";
import { useCallList } from "./list-context";
import { ProceedLink, RowActions } from "./row-actions";

type CallColumn = Column<Call>;

function textColumn(header: string, text: (call: Call) => string | null, width = "md:max-w-40"): CallColumn {
  return {
    id: header,
    header,
    cell: ({ row }) => {
      const value = text(row.original);
      return (
        value && (
          <div title={value} className={`truncate ${width}`}>
            {value}
          </div>
        )
      );
    },
  };
}

function sortableColumn(header: string, text: (call: Call) => string | null, width?: string): CallColumn {
  return { ...textColumn(header, text, width), ...sortedBy(text), id: header };
}

function customerColumn(header: string, width: string): CallColumn {
  return {
    ...sortableColumn(header, (call) => call.customerName, width),
    cell: ({ row: { original: call } }) => (
      <div className={`flex items-center gap-1.5 ${width}`}>
        <div title={call.customerName} className="truncate">
          {call.customerName}
        </div>
        {call.repeat && (
          <span role="img" aria-label="Repeat repair" title="Repeat repair" className="shrink-0 text-warning">
            <Repeat className="size-3.5" />
          </span>
        )}
      </div>
    ),
    meta: { pinned: "left", card: "title", className: "md:left-7 md:font-medium" },
  };
}

function mobileColumn(header: string): CallColumn {
  return { id: header, header, cell: ({ row }) => <PhoneLink phone={row.original.contactNumber} /> };
}

function dueColumn(header: string, field: "visitDate" | "followUpDate"): CallColumn {
  return { id: header, header, cell: ({ row }) => <DueDay call={row.original} field={field} /> };
}

function DueDay({ call, field }: { call: Call; field: "visitDate" | "followUpDate" }): ReactElement {
  const { today } = useCallList();
  return <DayText day={call[field]} overdue={isOverdue(call, field, today)} />;
}

function statusColumn(header: string): CallColumn {
  return { id: header, header, cell: ({ row }) => <Status call={row.original} /> };
}

function Status({ call }: { call: Call }): ReactElement {
  const { choices } = useCallList();
  return <StatusBadge name={call.names.jobStatusId} closed={call.closed} statuses={choices.jobStatus} />;
}

function actionsColumn(header: string): CallColumn {
  return {
    id: header,
    header,
    cell: ({ row }) => <RowActions call={row.original} />,
    meta: { pinned: "right", card: "foot", className: "md:w-px md:pr-2 md:pl-0 md:text-center" },
  };
}

const SELECT_COLUMN: CallColumn = {
  id: "select",
  header: () => <SelectPage />,
  cell: ({ row }) => <SelectCall call={row.original} />,
  meta: { pinned: "left", card: "corner", className: "md:w-7 md:pr-0" },
};

const ADMIN_DATA: CallColumn[] = [
  customerColumn("Customer Name", "md:max-w-52"),
  mobileColumn("Mobile Number"),
  textColumn("Call Number", (call) => call.callNumber),
  sortableColumn("Brand", (call) => call.names.brandId),
  statusColumn("Job Status"),
  textColumn("Engineer", (call) => call.names.engineerId),
  { id: "GD Date", header: "GD Date", cell: ({ row }) => <DayText day={row.original.gdDate} /> },
  dueColumn("Follow-up Date", "followUpDate"),
  {
    id: "Part II",
    header: "Part II",
    cell: ({ row }) => <ProceedLink call={row.original} />,
    meta: { card: "hidden" },
  },
  actionsColumn("Actions"),
];

const TEAM_LEADER_DATA: CallColumn[] = [
  dueColumn("Visit Date", "visitDate"),
  textColumn("Call No", (call) => call.callNumber, "md:max-w-32"),
  textColumn("Brand", (call) => call.names.brandId, "md:max-w-24"),
  customerColumn("C. Name", "md:max-w-32"),
  mobileColumn("Mobile No"),
  sortableColumn("Route", (call) => call.route, "md:max-w-22"),
  textColumn("Product", (call) => call.names.productId, "md:max-w-28"),
  textColumn("Warranty", (call) => call.names.warrantyId, "md:max-w-26"),
  statusColumn("Status"),
  sortableColumn("Engineer", (call) => call.names.engineerId, "md:max-w-26"),
  textColumn("Call Type", (call) => call.names.serviceTypeId, "md:max-w-22"),
  actionsColumn("Action"),
];

const COLUMNS = {
  admin: [SELECT_COLUMN, ...ADMIN_DATA],
  teamLeader: [SELECT_COLUMN, ...TEAM_LEADER_DATA],
  bin: ADMIN_DATA,
};

const PINCODE_COLUMN = sortableColumn("Pincode", (call) => call.pincode);

const DUE_BY_COLUMN: CallColumn = {
  ...sortedBy<Call>((call) => call.dueAt),
  id: "Due by",
  header: "Due by",
  cell: ({ row }) => <DueBy call={row.original} />,
};

/** Pincode and Due by join the list when asked for, or while it is filtered by them. */
export function useColumns(): CallColumn[] {
  const { desk, filter, moreColumns } = useCallList();
  const usual = COLUMNS[filter.inBin ? "bin" : desk.role];
  const pincode = moreColumns || filter.pincode !== null;
  const dueBy = moreColumns || Boolean(filter.overdue ?? filter.dueFrom ?? filter.dueTo);
  return useMemo(() => {
    // Beside the customer, where they show without scrolling.
    const place = usual.findIndex(({ meta }) => meta?.card === "title") + 2;
    const added = [...(pincode ? [PINCODE_COLUMN] : []), ...(dueBy ? [DUE_BY_COLUMN] : [])];
    return [...usual.slice(0, place), ...added, ...usual.slice(place)];
  }, [usual, pincode, dueBy]);
}

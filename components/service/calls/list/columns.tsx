"use client";

import { type ReactNode, useMemo } from "react";
import { type Column, sortedBy } from "@/components/table/columns";
import type { Call } from "@/lib/service/calls/call";
import { type ColumnKey, STANDARD_COLUMNS } from "@/lib/service/list-views/columns";
import { SelectCall, SelectPage } from "../dispatch/selection";
import { DayText, PhoneLink } from "../values";
import { AgeCell, CustomerCell, DueCell, OwedDayCell, StatusCell, VisitCell } from "./cells";
import { useCallList } from "./list-context";
import { ProceedLink, RowActions } from "./row-actions";

type CallColumn = Column<Call>;
type Text = (call: Call) => string | null;

function column(header: string, cell: (call: Call) => ReactNode): CallColumn {
  return { id: header, header, cell: ({ row }) => cell(row.original) };
}

function textColumn(header: string, text: Text, width = "md:max-w-40"): CallColumn {
  return column(header, (call) => {
    const value = text(call);
    return (
      value && (
        <div title={value} className={`truncate ${width}`}>
          {value}
        </div>
      )
    );
  });
}

const sorting = (plain: CallColumn, text: Text): CallColumn =>
  ({ ...plain, ...sortedBy(text) }) as CallColumn;

const sortableColumn = (header: string, text: Text, width?: string): CallColumn =>
  sorting(textColumn(header, text, width), text);

function customerColumn(header: string, width: string): CallColumn {
  const named = column(header, (call) => <CustomerCell call={call} width={width} />);
  return {
    ...sorting(named, (call) => call.customerName),
    meta: { pinned: "left", card: "title", className: "md:left-7 md:font-medium" },
  };
}

const mobileColumn = (header: string): CallColumn =>
  column(header, (call) => <PhoneLink phone={call.contactNumber} />);

const statusColumn = (header: string): CallColumn => column(header, (call) => <StatusCell call={call} />);

function actionsColumn(header: string): CallColumn {
  return {
    ...column(header, (call) => <RowActions call={call} />),
    meta: { pinned: "right", card: "foot", className: "md:w-px md:pr-2 md:pl-0 md:text-center" },
  };
}

const SELECT_COLUMN: CallColumn = {
  id: "select",
  header: () => <SelectPage />,
  cell: ({ row }) => <SelectCall call={row.original} />,
  meta: { pinned: "left", card: "corner", className: "md:w-7 md:pr-0" },
};

const OPTIONAL = {
  pincode: sortableColumn("Pincode", (call) => call.pincode),
  visit: column("Visit", (call) => <VisitCell call={call} />),
  age: column("Age", (call) => <AgeCell call={call} />),
  due: sorting(
    column("Due by", (call) => <DueCell call={call} />),
    (call) => (call.closed ? null : call.dueAt),
  ),
};

/** What each role can choose from. Those that are not standard join the list in this order. */
export const OFFERED: Record<"admin" | "teamLeader", Partial<Record<ColumnKey, CallColumn>>> = {
  admin: {
    customer: customerColumn("Customer Name", "md:max-w-52"),
    mobile: mobileColumn("Mobile Number"),
    callNumber: textColumn("Call Number", (call) => call.callNumber),
    brand: sortableColumn("Brand", (call) => call.names.brandId),
    status: statusColumn("Job Status"),
    engineer: textColumn("Engineer", (call) => call.names.engineerId),
    gdDate: column("GD Date", (call) => <DayText day={call.gdDate} />),
    followUp: column("Follow-up Date", (call) => <OwedDayCell call={call} field="followUpDate" />),
    route: sortableColumn("Route", (call) => call.route, "md:max-w-28"),
    product: textColumn("Product", (call) => call.names.productId, "md:max-w-28"),
    ...OPTIONAL,
  },
  teamLeader: {
    visitDate: column("Visit Date", (call) => <OwedDayCell call={call} field="visitDate" />),
    callNumber: textColumn("Call No", (call) => call.callNumber, "md:max-w-32"),
    brand: textColumn("Brand", (call) => call.names.brandId, "md:max-w-24"),
    customer: customerColumn("C. Name", "md:max-w-32"),
    mobile: mobileColumn("Mobile No"),
    route: sortableColumn("Route", (call) => call.route, "md:max-w-22"),
    product: textColumn("Product", (call) => call.names.productId, "md:max-w-28"),
    warranty: textColumn("Warranty", (call) => call.names.warrantyId, "md:max-w-26"),
    status: statusColumn("Status"),
    engineer: sortableColumn("Engineer", (call) => call.names.engineerId, "md:max-w-26"),
    serviceType: textColumn("Call Type", (call) => call.names.serviceTypeId, "md:max-w-22"),
    ...OPTIONAL,
  },
};

const LAST: Record<"admin" | "teamLeader", CallColumn[]> = {
  admin: [
    { ...column("Part II", (call) => <ProceedLink call={call} />), meta: { card: "hidden" } },
    actionsColumn("Actions"),
  ],
  teamLeader: [actionsColumn("Action")],
};

export function useColumns(): CallColumn[] {
  const { desk, filter, columns } = useCallList();
  const { role } = desk;
  const { inBin } = filter;
  const shown = [...columns.chosen, ...columns.needed].join();
  return useMemo(() => {
    const standard = STANDARD_COLUMNS[role];
    const added = (Object.keys(OFFERED[role]) as ColumnKey[]).filter((key) => !standard.includes(key));
    // Beside the customer, where they show without scrolling.
    const place = standard.indexOf("mobile") + 1;
    const data = [...standard.slice(0, place), ...added, ...standard.slice(place)]
      .filter((key) => shown.split(",").includes(key))
      .flatMap((key) => OFFERED[role][key] ?? []);
    return [...(inBin ? [] : [SELECT_COLUMN]), ...data, ...LAST[role]];
  }, [role, inBin, shown]);
}

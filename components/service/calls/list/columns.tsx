"use client";

import { type ReactNode, useMemo } from "react";
import { type Column, type ColumnLook, sortedBy } from "@/components/table/columns";
import type { Call } from "@/lib/service/calls/call";
import { type ColumnKey, STANDARD_COLUMNS } from "@/lib/service/list-views/columns";
import { SelectCall, SelectPage } from "../dispatch/selection";
import { DayText, PhoneLink, StatusBadge } from "../values";
import { ageCell, customerCell, type DrawCell, dueCell, owedDayCell, visitCell } from "./cells";
import { useCallList } from "./list-context";
import { proceedLink, rowActions } from "./row-actions";
import type { RowSetting } from "./row-setting";

type Text = (call: Call) => string | null;
type CallColumn = { header: string; draw: DrawCell; sortedOn?: Text; meta?: ColumnLook };

const column = (header: string, draw: DrawCell): CallColumn => ({ header, draw });

function textColumn(header: string, text: Text, width = "md:max-w-40"): CallColumn {
  const className = `truncate ${width}`;
  return column(header, (call) => {
    const value = text(call);
    return value ? (
      <div title={value} className={className}>
        {value}
      </div>
    ) : null;
  });
}

const sortableColumn = (header: string, text: Text, width?: string): CallColumn => ({
  ...textColumn(header, text, width),
  sortedOn: text,
});

const customerColumn = (header: string, width: string): CallColumn => ({
  header,
  draw: (call) => customerCell(call, width),
  sortedOn: (call) => call.customerName,
  meta: { pinned: "left", card: "title", className: "font-medium md:left-7" },
});

const mobileColumn = (header: string): CallColumn =>
  column(header, (call) => <PhoneLink phone={call.contactNumber} />);

const statusColumn = (header: string): CallColumn =>
  column(header, ({ names, closed }, { statuses }) => (
    <StatusBadge name={names.jobStatusId} closed={closed} statuses={statuses} />
  ));

const actionsColumn = (header: string): CallColumn => ({
  header,
  draw: rowActions,
  meta: { pinned: "right", card: "foot", className: "md:w-px md:pr-2 md:pl-0 md:text-center" },
});

const SELECT_COLUMN: Column<Call> = {
  id: "select",
  header: () => <SelectPage />,
  cell: ({ row }) => <SelectCall call={row.original} />,
  meta: { pinned: "left", card: "corner", className: "md:w-7 md:pr-0" },
};

const OPTIONAL = {
  pincode: sortableColumn("Pincode", (call) => call.pincode),
  visit: column("Visit", visitCell),
  age: column("Age", ageCell),
  due: { ...column("Due by", dueCell), sortedOn: (call: Call) => (call.closed ? null : call.dueAt) },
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
    followUp: column("Follow-up Date", owedDayCell("followUpDate")),
    route: sortableColumn("Route", (call) => call.route, "md:max-w-28"),
    product: textColumn("Product", (call) => call.names.productId, "md:max-w-28"),
    ...OPTIONAL,
  },
  teamLeader: {
    visitDate: column("Visit Date", owedDayCell("visitDate")),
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
  admin: [{ ...column("Part II", proceedLink), meta: { card: "hidden" } }, actionsColumn("Actions")],
  teamLeader: [actionsColumn("Action")],
};

function forTable({ header, draw, sortedOn, meta }: CallColumn, setting: RowSetting): Column<Call> {
  const cell = ({ row }: { row: { original: Call } }): ReactNode => draw(row.original, setting);
  return { id: header, header, meta, cell, ...(sortedOn && sortedBy(sortedOn)) } as Column<Call>;
}

export function useColumns(setting: RowSetting): Column<Call>[] {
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
    const drawn = [...data, ...LAST[role]].map((column) => forTable(column, setting));
    return inBin ? drawn : [SELECT_COLUMN, ...drawn];
  }, [role, inBin, shown, setting]);
}

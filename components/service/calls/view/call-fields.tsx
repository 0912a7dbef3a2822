import type { ReactElement, ReactNode } from "react";
import { customerPath } from "@/components/client/desk";
import { Link } from "@/components/ui/link";
import { cn } from "@/components/ui/utils";
import type { Call } from "@/lib/service/calls/call";
import {
  ALL_FIELDS,
  CALL_FIELDS,
  type CallField,
  isMasterField,
  isPartTwo,
} from "@/lib/service/calls/fields";
import { DayText, isOverdue, Overdue, PhoneLink, StatusBadge } from "../values";
import { actualText, fieldLabel, fieldText } from "./field-text";
import { Section } from "./section";
import { useSheet } from "./sheet-context";

const GROUPS: Record<string, CallField[]> = {
  Customer: ["customerName", "route", "contactNumber", "whatsappNumber", "address", "pincode"],
  Job: [
    "callNumber",
    "jobStatusId",
    "serviceTypeId",
    "engineerId",
    "callDate",
    "visitDate",
    "gdDate",
    "followUpDate",
    "tat",
    "dueAt",
    "remarks",
    "workDone",
    "parts",
  ],
  Appliance: [
    "brandId",
    "productId",
    "warrantyId",
    "purchaseDate",
    "modelNumber",
    "indoorSerial",
    "outdoorSerial",
  ],
  Money: ["collected", "actualReceive", ...ALL_FIELDS.filter(isPartTwo)],
};

const UNGROUPED = ALL_FIELDS.filter((field) => !Object.values(GROUPS).flat().includes(field));
const SECTIONS = Object.entries({ ...GROUPS, More: UNGROUPED }).filter(([, fields]) => fields.length > 0);

const FULL_WIDTH: CallField[] = ["address", "remarks", "workDone", "parts"];

export function CallFields({ call }: { call: Call }): ReactElement[] {
  const { desk } = useSheet();
  const customerLink = desk.role === "admin" && (
    <Link href={customerPath(call.contactNumber)} className="link inline-flex items-center max-md:min-h-11">
      Customer's page
    </Link>
  );
  return SECTIONS.map(([title, fields]) => (
    <Section key={title} title={title} actions={title === "Customer" && customerLink}>
      <dl className="grid gap-x-6 gap-y-1.5 sm:grid-cols-2">
        {fields
          .filter((field) => field in call)
          .map((field) => (
            <div key={field} className={cn("flex gap-2", FULL_WIDTH.includes(field) && "sm:col-span-2")}>
              <dt className={cn("shrink-0 text-muted-foreground", title === "Money" ? "w-36" : "w-30")}>
                {fieldLabel(field, desk.role)}
              </dt>
              <dd
                className={cn(
                  "wrap-anywhere min-w-0 flex-1 whitespace-pre-wrap",
                  title === "Money" && "text-right tabular-nums",
                )}
              >
                <Value call={call} field={field} />
              </dd>
            </div>
          ))}
      </dl>
    </Section>
  ));
}

function Value({ call, field }: { call: Call; field: CallField }): ReactNode {
  const { choices, today, timeZone } = useSheet();
  const { kind } = CALL_FIELDS[field];
  if (field === "jobStatusId") {
    return <StatusBadge name={call.names.jobStatusId} closed={call.closed} statuses={choices.jobStatus} />;
  }
  if (field === "visitDate" || field === "followUpDate") {
    return <DayText day={call[field]} overdue={isOverdue(call, field, today)} />;
  }
  if (field === "dueAt" && call.dueAt && !call.closed && call.dueAt < new Date().toISOString()) {
    return <Overdue>{fieldText(field, call.dueAt, timeZone)}</Overdue>;
  }
  const value = isMasterField(field) ? call.names[field] : (call[field] ?? null);
  const nothing = kind === "day" || kind === "instant" ? "N/A" : "–";
  if (value === null) return <span className="text-muted-foreground">{nothing}</span>;
  if (field === "actualReceive") return actualText(call);
  return kind === "phone" ? <PhoneLink phone={String(value)} /> : fieldText(field, String(value), timeZone);
}

import type { ReactElement } from "react";
import { useTimeZone } from "@/components/client/time-zone";
import { Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from "@/components/ui/table";
import { cn } from "@/components/ui/utils";
import { ALL_FIELDS, fieldInfo, isWritable } from "@/lib/service/calls/fields";
import type { ImportPreview } from "@/lib/transfer/imports/report";
import { Section } from "../section";
import { shownValue } from "../shown-value";

export function SampleRows({ preview: { samples, counts } }: { preview: ImportPreview }): ReactElement {
  const timeZone = useTimeZone();
  const fields = ALL_FIELDS.filter(isWritable).filter((field) => samples.some((row) => row[field] !== null));
  const aligned = fields.map((field) => ({
    field,
    align: fieldInfo(field).kind === "money" && "text-right tabular-nums",
  }));
  return (
    <Section title="New calls" note="As they will be stored." shown={samples.length} total={counts.created}>
      <Table>
        <TableHeader>
          <TableRow>
            {aligned.map(({ field, align }) => (
              <TableHead key={field} className={cn(align)}>
                {fieldInfo(field).label}
              </TableHead>
            ))}
          </TableRow>
        </TableHeader>
        <TableBody>
          {samples.map((row) => (
            <TableRow key={row.line}>
              {aligned.map(({ field, align }) => (
                <TableCell key={field} className={cn("max-w-56 truncate", align)}>
                  {shownValue(field, row[field], timeZone)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </Section>
  );
}

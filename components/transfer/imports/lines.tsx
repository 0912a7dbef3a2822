import type { ReactElement, ReactNode } from "react";
import { Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from "@/components/ui/table";

type LinesProps = { headings: string[]; rows: { line: number; key?: string; cells: ReactNode[] }[] };

/** A table of the file's lines. On a phone each row wraps into a small card. */
export function Lines({ headings, rows }: LinesProps): ReactElement {
  return (
    <Table className="max-md:block">
      <TableHeader className="max-md:hidden">
        <TableRow>
          <TableHead className="w-16">Line</TableHead>
          {headings.map((heading) => (
            <TableHead key={heading}>{heading}</TableHead>
          ))}
        </TableRow>
      </TableHeader>
      <TableBody className="max-md:block max-md:divide-y">
        {rows.map(({ line, key = "", cells }) => (
          <TableRow
            key={line + key}
            className="max-md:flex max-md:flex-wrap max-md:gap-x-3 max-md:px-3 max-md:py-2 max-md:*:h-auto max-md:*:border-0 max-md:*:p-0"
          >
            <TableCell className="text-muted-foreground tabular-nums">
              <span className="md:hidden">Line </span>
              {line}
            </TableCell>
            {headings.map((heading, index) => (
              <TableCell key={heading} className="wrap-anywhere py-1.5 empty:max-md:hidden md:min-w-32">
                {cells[index]}
              </TableCell>
            ))}
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}

import type { ReactElement } from "react";
import { Link } from "@/components/ui/link";

export type BarRow = { label: string; href: string; size: number; value: string; note?: string };

/** `full` is the size of a whole bar, by default the largest. */
type BarListProps = { rows: BarRow[]; empty: string; full?: number };

/** Rows that read as a table and compare as a chart. */
export function BarList({ rows, empty, full }: BarListProps): ReactElement {
  if (rows.length === 0) return <p className="py-8 text-center text-muted-foreground">{empty}</p>;
  const largest = full ?? (Math.max(...rows.map(({ size }) => size)) || 1);
  return (
    <ul className="-mx-2">
      {rows.map(({ label, href, size, value, note }) => (
        <li key={href}>
          <Link
            href={href}
            className="flex h-11 items-center gap-3 rounded-md px-2 hover:bg-muted md:h-8 print:h-5.5 print:gap-2 print:text-xs"
          >
            <span
              title={label}
              className="wrap-anywhere line-clamp-2 w-24 shrink-0 leading-tight lg:w-36 print:leading-none"
            >
              {label}
            </span>
            <span className="min-w-0 flex-1">
              <span
                className="block h-2 rounded-xs bg-ring"
                style={{ width: `${(100 * size) / largest}%` }}
              />
            </span>
            <span className="w-16 whitespace-nowrap text-right font-medium tabular-nums">{value}</span>
            {note && (
              <span className="min-w-16 whitespace-nowrap text-right text-muted-foreground text-xs tabular-nums">
                {note}
              </span>
            )}
          </Link>
        </li>
      ))}
    </ul>
  );
}

import type { ReactElement } from "react";
import { useDesk } from "@/components/client/desk-context";
import { Link } from "@/components/ui/link";
import type { Figures, LinkFilter, StatementColumn } from "@/lib/money/statements/statement";
import { formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { formatCount } from "@/lib/values/text";
import { callListPath } from "./statement-params";

export const LINK = "text-primary-strong hover:underline print:text-foreground";

export function isNumeric({ kind }: StatementColumn): boolean {
  return kind === "money" || kind === "count";
}

export function cellText(row: Figures, { key, kind }: Pick<StatementColumn, "key" | "kind">): string {
  const value = row[key] ?? null;
  if (value === null) return "";
  if (kind === "day") return formatDay(String(value));
  if (kind === "money") return formatRupees(String(value));
  return kind === "count" ? formatCount(Number(value)) : String(value);
}

export function CountLink({
  count,
  filter,
  text,
}: {
  count: number;
  filter: LinkFilter;
  text?: string;
}): ReactElement {
  const desk = useDesk();
  if (count === 0) return <span>{text ?? 0}</span>;
  return (
    <Link href={callListPath(desk, filter)} title="Show these calls" className={LINK}>
      {text ?? formatCount(count)}
    </Link>
  );
}

import type { ReactElement } from "react";
import { Link } from "@/components/ui/link";
import { type Figure, RECENT_DAYS, RECENT_MONTHS } from "@/lib/reports/overview/figure";
import type { Overview } from "@/lib/reports/overview/overview";
import { type Day, formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { countOf, formatCount } from "@/lib/values/text";
import { ColumnChart } from "./column-chart";
import { listLink } from "./list-link";
import { Panel } from "./panel";

const ACCENT = "var(--color-ring)";
const QUIET = "var(--color-chart-quiet)";

const shortRupees = new Intl.NumberFormat("en-IN", {
  style: "currency",
  currency: "INR",
  notation: "compact",
  maximumSignificantDigits: 3,
});

function nameDay(day: Day, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString("en-IN", { ...parts, timeZone: "UTC" });
}

type TotalProps = { figure: Figure; label: string; value?: string; colour?: string };

export function Total({
  figure,
  label,
  value = formatCount(figure.count),
  colour,
}: TotalProps): ReactElement {
  return (
    <Link
      href={listLink(figure)}
      className="flex items-center gap-1.5 rounded-md hover:text-primary-strong max-sm:min-h-11"
    >
      {colour && <span className="size-2 rounded-xs" style={{ background: colour }} />}
      <span className="font-semibold text-base tabular-nums">{value}</span>{" "}
      <span className="text-muted-foreground">{label}</span>
    </Link>
  );
}

export function DailyPanel({ opened, closed }: Overview): ReactElement {
  const columns = opened.days.map(({ day }) => ({
    label: nameDay(day, { day: "numeric", month: "short" }),
    bars: Object.entries({ opened, closed }).flatMap(([event, { days }]) =>
      days
        .filter((figure) => figure.day === day)
        .map((figure) => ({
          size: figure.count,
          href: listLink(figure),
          text: `${countOf(figure.count, "call")} ${event} on ${formatDay(day)}`,
          caption: formatCount(figure.count),
        })),
    ),
  }));
  return (
    <Panel
      title="Opened and closed per day"
      basis={`Last ${RECENT_DAYS} days. Opened by call date, closed by GD date.`}
      summary={
        <>
          <Total figure={opened.total} label="opened" colour={QUIET} />
          <Total figure={closed.total} label="closed" colour={ACCENT} />
        </>
      }
    >
      {/* A phone scrolls through the days, and the reversed row starts it at today. */}
      <div className="flex-row-reverse max-sm:flex max-sm:overflow-x-auto">
        <div className="shrink-0 max-sm:w-[90rem]">
          <ColumnChart columns={columns} colours={[QUIET, ACCENT]} />
        </div>
      </div>
    </Panel>
  );
}

export function CollectionsPanel({ collections }: Overview): ReactElement {
  const current = collections.at(-1);
  const columns = collections.map((figure) => ({
    label: nameDay(figure.month, { month: "short" }),
    bars: [
      {
        size: Number(figure.amount),
        href: listLink(figure),
        text: `${formatRupees(figure.amount)} from ${countOf(figure.count, "call")} in ${nameDay(figure.month, { month: "long", year: "numeric" })}`,
        caption: shortRupees.format(Number(figure.amount)),
      },
    ],
  }));
  return (
    <Panel
      title="Collections by month"
      basis={`Last ${RECENT_MONTHS} months. Payments on calls and contracts, by their day.`}
      summary={current && <Total figure={current} value={formatRupees(current.amount)} label="this month" />}
    >
      <ColumnChart columns={columns} colours={[ACCENT]} captioned />
    </Panel>
  );
}

"use client";

import type { ReactElement } from "react";
import { Bar, BarChart, type BarShapeProps, CartesianGrid, XAxis, YAxis } from "recharts";
import { Link } from "@/components/ui/link";

/** `text` names the link and is its tooltip. `caption` is written above the bar. */
type LinkedBar = { size: number; href: string; text: string; caption: string };

/** One bar for each of the chart's colours. */
export type ChartColumn = { label: string; bars: LinkedBar[] };

const TICK = { fontSize: 11, fill: "var(--color-muted-foreground)" };
const compact = new Intl.NumberFormat("en-IN", { notation: "compact", maximumFractionDigits: 1 });

type ShapeProps = { shape: BarShapeProps; bar: LinkedBar; captioned: boolean };

function BarLink({
  shape: { x, y, width, height, fill, background },
  bar,
  captioned,
}: ShapeProps): ReactElement {
  const top = Math.min(y, y + height);
  return (
    <Link href={bar.href} aria-label={bar.text} className="group">
      <title>{bar.text}</title>
      {/* The whole column is the target, so that a short bar is as easy to hit as a tall one. */}
      <rect
        x={x}
        y={background?.y ?? top}
        width={width}
        height={background?.height}
        className="fill-transparent group-hover:fill-muted"
      />
      <rect x={x} y={top} width={width} height={Math.abs(height)} rx={2} fill={fill} />
      <text
        x={x + width / 2}
        y={top - 5}
        textAnchor="middle"
        className={`pointer-events-none fill-foreground font-medium text-[11px] ${captioned ? "" : "opacity-0 group-hover:opacity-100 group-focus-visible:opacity-100"}`}
      >
        {bar.caption}
      </text>
    </Link>
  );
}

type ColumnChartProps = { columns: ChartColumn[]; colours: string[]; captioned?: boolean };

/** With a caption on every bar it needs no scale. */
export function ColumnChart({ columns, colours, captioned = false }: ColumnChartProps): ReactElement {
  return (
    <BarChart
      responsive
      data={columns}
      accessibilityLayer={false}
      barGap={1}
      barCategoryGap="16%"
      margin={{ top: 18, right: 0, bottom: 0, left: 0 }}
      className="h-48 w-full print:h-36"
    >
      {!captioned && <CartesianGrid vertical={false} stroke="var(--color-border)" />}
      <XAxis
        dataKey="label"
        tick={TICK}
        tickLine={false}
        stroke="var(--color-input)"
        height={22}
        interval={captioned ? 0 : "equidistantPreserveEnd"}
        minTickGap={12}
      />
      <YAxis
        hide={captioned}
        orientation="right"
        width={36}
        tick={TICK}
        tickLine={false}
        axisLine={false}
        allowDecimals={false}
        tickFormatter={compact.format}
      />
      {colours.map((colour, series) => (
        <Bar
          key={colour}
          dataKey={`bars[${series}].size`}
          fill={colour}
          maxBarSize={48}
          isAnimationActive={false}
          shape={(shape: BarShapeProps) => (
            <BarLink shape={shape} bar={shape.payload.bars[series]} captioned={captioned} />
          )}
        />
      ))}
    </BarChart>
  );
}

import type { ReactElement, ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/badge";
import { challanNumber, DEFECTIVE_LABELS, type Defective } from "@/lib/stock/defectives/defective";
import { isAwaited, LINE_LABELS, type LineState, type PartLine } from "@/lib/stock/lines/line";
import type { Day } from "@/lib/values/day";
import { describeOrder, describeStock, describeWait, dotted, LateBadge, LineName } from "./line-facts";

const TONES: Record<LineState, Tone> = {
  requested: "warning",
  ordered: "warning",
  received: "primary",
  issued: "primary",
  fitted: "success",
  returned: "neutral",
  cancelled: "neutral",
};

function describeProgress(line: PartLine, today: Day): string {
  const { state, engineer, askedByName } = line;
  return dotted(
    state === "issued" && `With ${engineer}`,
    state === "fitted" && (engineer ? `By ${engineer}` : "From the store"),
    (state === "ordered" || line.orderNumber !== null) &&
      describeOrder(state === "ordered" ? line : { ...line, expectedDay: null }),
    isAwaited(state) ? describeStock(line) : line.owner === "brand" && "The brand's stock",
    askedByName && `Asked by ${askedByName} ${describeWait(line.day, today)}`,
  );
}

function describeDefectives(defectives: Defective[]): string {
  const places = defectives.map(
    ({ state, challanId }) =>
      DEFECTIVE_LABELS[state].toLowerCase() + (challanId ? ` (${challanNumber(challanId)})` : ""),
  );
  return `${defectives.length > 1 ? "Defectives" : "Defective"}: ${[...new Set(places)].join(", ")}`;
}

type CallLineProps = { line: PartLine; defectives: Defective[]; today: Day; children: ReactNode };

export function CallLine({ line, defectives, today, children }: CallLineProps): ReactElement {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 py-2 last:pb-0">
      <div className="flex min-w-48 flex-1">
        <LineName line={line} />
      </div>
      {children}
      <p className="wrap-anywhere flex w-full flex-wrap items-center gap-x-1.5 text-muted-foreground text-xs">
        <Badge tone={TONES[line.state]}>{LINE_LABELS[line.state]}</Badge>
        <LateBadge line={line} today={today} />
        {dotted(describeProgress(line, today), defectives.length > 0 && describeDefectives(defectives))}
      </p>
    </li>
  );
}

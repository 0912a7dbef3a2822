import type { ReactElement } from "react";
import { describeWait, dotted, nameLine } from "@/components/service/calls/parts/line-facts";
import { TickRow, withTicks } from "@/components/stock/bag/tick-row";
import { callLabel } from "@/lib/stock/lines/line";
import type { Day } from "@/lib/values/day";
import { formatQuantity } from "@/lib/values/quantity";
import { type Delivered, isOverTicked, ownerOf, ticksOf } from "./delivery";

type WaitingCallsProps = { item: Delivered; today: Day; onTick: (ticks: number[]) => void };

export function WaitingCalls({ item, today, onTick }: WaitingCallsProps): ReactElement {
  const { part, waiting } = item;
  const ticks = ticksOf(item);
  const onShelf = waiting?.[0]?.free[ownerOf(item)] ?? 0;
  if (!waiting?.length)
    return (
      <p className="text-muted-foreground text-xs">
        {waiting
          ? "No call waits for it, so it goes on the shelf."
          : "The calls that have waited longest get it first."}
      </p>
    );
  return (
    <>
      {waiting.map((line) => (
        <TickRow
          key={line.id}
          label={`Set aside ${nameLine(line)}`}
          className="border-0 px-0"
          checked={ticks.includes(line.id)}
          onChange={(on) => onTick(withTicks(ticks, [line.id], on))}
        >
          <span className="wrap-anywhere">
            {callLabel(line.call)}{" "}
            <span className="text-muted-foreground text-xs">
              {dotted(
                `needs ${formatQuantity(line.quantity, part.unit)}`,
                `asked ${describeWait(line.day, today)}`,
                line.call.engineer,
                line.orderNumber && `order ${line.orderNumber}`,
                part.brand && (line.call.covered ? "brand pays" : "customer pays"),
              )}
            </span>
          </span>
        </TickRow>
      ))}
      {onShelf > 0 && (
        <p className="text-muted-foreground text-xs">
          The {formatQuantity(onShelf, part.unit)} free on the shelf counts too.
        </p>
      )}
      {isOverTicked(item) && (
        <p className="text-warning text-xs">
          There is not enough for all of these. The lower ones will go on waiting.
        </p>
      )}
    </>
  );
}

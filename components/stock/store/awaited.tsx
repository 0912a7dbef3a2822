import type { ReactElement } from "react";
import { notNeeded, otherStock, requestedAgain } from "@/components/service/calls/parts/deeds";
import {
  describeOrder,
  describeStock,
  dotted,
  LateBadge,
  TwoLines,
} from "@/components/service/calls/parts/line-facts";
import { Badge } from "@/components/ui/badge";
import { ownerInStock, type PartLine, supplierOf } from "@/lib/stock/lines/line";
import { lineRow, naming } from "./line-row";
import { QueueGroup } from "./queue-group";
import type { Row } from "./queue-row";
import { useStore } from "./store-context";

export function Awaited(): ReactElement {
  const { queue, offer, ask, order, receive } = useStore();

  function rowOf(line: PartLine): Row {
    const { part, call } = line;
    const name = naming(line);
    const nameIt = { label: name.title, onSelect: () => ask(name) };
    const other = otherStock(line);
    return {
      ...lineRow(line),
      alone: !part,
      facts: (
        <TwoLines note={dotted(describeOrder(line), call.live && !ownerInStock(line) && describeStock(line))}>
          {supplierOf(line)}
          <LateBadge line={line} today={queue.today} />
          {!call.live && <Badge tone="warning">{call.inBin ? "Call in the bin" : "Call closed"}</Badge>}
        </TwoLines>
      ),
      shown: [part ? { label: "Receive", onSelect: () => receive({ lines: [line] }) } : nameIt],
      more: [
        { label: "Change number or day", onSelect: () => order([line]) },
        other && offer(other),
        part && nameIt,
        call.live && offer(requestedAgain(line, "ordered")),
        offer(notNeeded(line)),
      ],
    };
  }

  return (
    <QueueGroup
      title="On order"
      note="The earliest expected first"
      items={queue.awaited}
      rowOf={rowOf}
      together={{ label: "Receive", run: (lines) => receive({ lines }) }}
    />
  );
}

import type { ReactElement } from "react";
import { notNeeded, otherStock } from "@/components/service/calls/parts/deeds";
import { describeStock, describeWait, TwoLines } from "@/components/service/calls/parts/line-facts";
import { asking } from "@/components/service/calls/parts/questions";
import { ExportStock } from "@/components/stock/catalogue/export-stock";
import { callLabel, ownerInStock, type PartLine, supplierOf } from "@/lib/stock/lines/line";
import type { StoreQueue } from "@/lib/stock/store/queue";
import { lineRow, naming } from "./line-row";
import { groupBy } from "./narrow-queue";
import { QueueGroup } from "./queue-group";
import type { Row } from "./queue-row";
import { useStore } from "./store-context";

export function ToOrder(): ReactElement {
  const { queue, offer, ask, order } = useStore();

  function requestRow(line: PartLine): Row {
    const name = naming(line);
    const nameIt = { label: name.title, onSelect: () => ask(name) };
    const other = otherStock(line);
    return {
      ...lineRow(line),
      facts: (
        <TwoLines
          note={ownerInStock(line) ? "What is free is for a call that asked earlier" : describeStock(line)}
        >
          Asked {describeWait(line.day, queue.today)}
          {line.askedByName && ` by ${line.askedByName}`}
        </TwoLines>
      ),
      shown: [!line.part && nameIt, { label: "Order", onSelect: () => order([line]) }],
      more: [other && offer(other), line.part && nameIt, offer(notNeeded(line))],
    };
  }

  function unnamedRow(call: StoreQueue["unnamed"][number]): Row {
    const question = asking(call, call.parts ? `Its Parts field says “${call.parts}”.` : "");
    return {
      id: call.id,
      name: callLabel(call),
      what: (
        <TwoLines>
          {call.parts ? (
            `“${call.parts}”`
          ) : (
            <span className="text-muted-foreground">Its Parts field is empty</span>
          )}
        </TwoLines>
      ),
      call,
      facts: <TwoLines note={call.brand}>{call.engineer ?? "No engineer"}</TwoLines>,
      shown: [{ label: "Ask for a part", onSelect: () => ask(question) }],
    };
  }

  return (
    <>
      {groupBy(queue.toOrder, supplierOf).map(([brand, lines]) => (
        <QueueGroup
          key={brand}
          title={brand}
          items={lines}
          rowOf={requestRow}
          together={{ label: "Order", run: order }}
        >
          <ExportStock
            label="Export"
            input={{ sheet: "toOrder", brand }}
            name={`To order ${brand} ${queue.today}`}
          />
        </QueueGroup>
      ))}
      {queue.unnamed.length > 0 && (
        <QueueGroup
          title="Part Pending, with no part named"
          note="Not in an export until a part is asked for"
          items={queue.unnamed}
          rowOf={unnamedRow}
        />
      )}
    </>
  );
}

import type { ReactElement } from "react";
import {
  issuing,
  notNeeded,
  otherStock,
  requestedAgain,
  settingAside,
} from "@/components/service/calls/parts/deeds";
import {
  describeOrder,
  describeStock,
  describeWait,
  TwoLines,
} from "@/components/service/calls/parts/line-facts";
import { Badge } from "@/components/ui/badge";
import type { PartLine } from "@/lib/stock/lines/line";
import { CounterButton } from "./counter-button";
import { lineRow } from "./line-row";
import { groupBy } from "./narrow-queue";
import { QueueGroup } from "./queue-group";
import type { Row } from "./queue-row";
import { useStore } from "./store-context";

export function ToIssue(): ReactElement[] {
  const { queue, offer, run } = useStore();

  function rowOf(line: PartLine): Row {
    const { call, state } = line;
    const isAside = state === "received";
    const other = otherStock(line);
    return {
      ...lineRow(line),
      facts: (
        <TwoLines
          note={state === "ordered" ? describeOrder(line) : `Asked ${describeWait(line.day, queue.today)}`}
        >
          <Badge tone={isAside ? "primary" : "neutral"}>
            {isAside ? `Set aside${line.owner === "brand" ? ": the brand's" : ""}` : describeStock(line)}
          </Badge>
        </TwoLines>
      ),
      shown: [
        call.engineerId !== null && offer(issuing(call.engineerId, [line])),
        !isAside && offer(settingAside(line)),
      ],
      more: [
        other && offer(other),
        isAside && offer(requestedAgain(line, "received")),
        offer(notNeeded(line)),
      ],
    };
  }

  return groupBy(queue.toIssue, ({ call }) => call.engineer ?? "No engineer yet").map(([name, lines]) => {
    const engineerId = lines[0]?.call.engineerId;
    if (!engineerId)
      return (
        <QueueGroup
          key={name}
          title={name}
          note="Give these calls an engineer to issue their parts"
          items={lines}
          rowOf={rowOf}
        />
      );
    return (
      <QueueGroup
        key={name}
        title={name}
        items={lines}
        rowOf={rowOf}
        together={{ label: "Issue", run: (ticked) => run(issuing(engineerId, ticked)) }}
      >
        <CounterButton engineerId={engineerId} name={name} />
      </QueueGroup>
    );
  });
}

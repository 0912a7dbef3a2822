import type { ReactElement } from "react";
import { takingBack } from "@/components/service/calls/parts/deeds";
import { TwoLines } from "@/components/service/calls/parts/line-facts";
import { covering, describeShortfall, partPath } from "@/components/stock/bag/shortfall";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import type { Defective } from "@/lib/stock/defectives/defective";
import { callLabel, type LineCall, type PartLine } from "@/lib/stock/lines/line";
import type { Carried } from "@/lib/stock/store/queue";
import { formatShortDay } from "@/lib/values/day";
import { CounterButton } from "./counter-button";
import { lineRow } from "./line-row";
import { groupBy } from "./narrow-queue";
import { QueueGroup } from "./queue-group";
import type { Row } from "./queue-row";
import { useStore } from "./store-context";

type Owed = PartLine | Defective | Carried;

const isLine = (owed: Owed): owed is PartLine => "words" in owed;
const isDefective = (owed: Owed): owed is Defective => "dueOn" in owed;

function whyUnused({ inBin, live, status, engineer }: LineCall): string {
  if (inBin) return "The call is in the bin";
  if (!live) return `The call is ${status}`;
  return engineer ? `The call is with ${engineer} now` : "The call has no engineer now";
}

export function ToTakeBack(): ReactElement[] {
  const { queue, offer, run } = useStore();

  const unusedRow = (line: PartLine, engineerId: number): Row => ({
    ...lineRow(line),
    facts: (
      <TwoLines note={whyUnused(line.call)}>
        <Badge tone="warning">Unused</Badge>
      </TwoLines>
    ),
    shown: [offer(takingBack(engineerId, [line]))],
  });

  function defectiveRow(defective: Defective, engineerId: number): Row {
    const { id, part, call, brand, dueOn } = defective;
    return {
      id: `defective-${id}`,
      name: `Defective ${part.name} of ${callLabel(call)}`,
      what: (
        <TwoLines note={part.code}>
          <span className="font-medium">{part.name}</span>
        </TwoLines>
      ),
      call,
      facts: (
        <TwoLines note={`Due at ${brand} by ${formatShortDay(dueOn)}`}>
          <Badge tone="warning">Defective</Badge>
          {dueOn < queue.today && <Badge tone="danger">Past the deadline</Badge>}
        </TwoLines>
      ),
      shown: [offer(takingBack(engineerId, [], [defective]))],
    };
  }

  const shortRow = (short: Carried): Row => ({
    id: `${short.owner}-${short.part.id}`,
    name: describeShortfall(short),
    alone: true,
    what: (
      <TwoLines note={short.part.code}>
        <span className="font-medium">{describeShortfall(short)}</span>
      </TwoLines>
    ),
    facts: (
      <TwoLines
        note={
          <>
            More than he was issued.{" "}
            <Link className="link" href={partPath(short.part.id)}>
              Count it
            </Link>
          </>
        }
      >
        <Badge tone="danger">Fitted without stock</Badge>
      </TwoLines>
    ),
    shown: [offer(covering(short))],
  });

  const all: Owed[] = [...queue.unused, ...queue.defectives, ...queue.flagged];
  return groupBy(all, ({ engineer }) => engineer ?? "").flatMap(([name, owed]) => {
    const engineerId = owed[0]?.engineerId;
    if (!engineerId) return [];
    const rowOf = (each: Owed): Row =>
      isLine(each)
        ? unusedRow(each, engineerId)
        : isDefective(each)
          ? defectiveRow(each, engineerId)
          : shortRow(each);
    const takeAll = (ticked: Owed[]): unknown =>
      run(takingBack(engineerId, ticked.filter(isLine), ticked.filter(isDefective)));
    return (
      <QueueGroup
        key={name}
        title={name}
        items={owed}
        rowOf={rowOf}
        together={{ label: "Take back", run: takeAll }}
      >
        <CounterButton engineerId={engineerId} name={name} />
      </QueueGroup>
    );
  });
}

import type { ReactElement } from "react";
import { dotted, TwoLines } from "@/components/service/calls/parts/line-facts";
import { partPath } from "@/components/stock/bag/shortfall";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import type { Part } from "@/lib/stock/catalogue/part";
import { exact, formatQuantity } from "@/lib/values/quantity";
import { formatCount } from "@/lib/values/text";
import { QueueGroup } from "./queue-group";
import type { Row } from "./queue-row";
import { useStore } from "./store-context";

export function LowStock(): ReactElement {
  const { queue, receive } = useStore();

  function rowOf(part: Part): Row {
    const { id, name, unit, withEngineers } = part;
    const free = exact(part.free.centre + part.free.brand);
    const level = `Reorder level ${formatQuantity(part.reorderLevel ?? 0, unit)}`;
    return {
      id,
      name,
      what: (
        <TwoLines note={dotted(part.code, part.brand)}>
          <Link className="link" href={partPath(id)}>
            {name}
          </Link>
        </TwoLines>
      ),
      facts: (
        <TwoLines
          note={dotted(level, withEngineers > 0 && `${formatQuantity(withEngineers, unit)} with engineers`)}
        >
          {free > 0 ? `${formatQuantity(free, unit)} free` : <Badge tone="danger">None free</Badge>}
        </TwoLines>
      ),
      shown: [{ label: "Receive", onSelect: () => receive({ partId: id }) }],
    };
  }

  const cut =
    queue.lowCount > queue.low.length
      ? ` The first ${queue.low.length} of ${formatCount(queue.lowCount)}: the export has them all.`
      : "";
  return (
    <QueueGroup
      title="At or below the reorder level"
      note={`Free is what the store has, less what is set aside.${cut}`}
      items={queue.low}
      rowOf={rowOf}
    />
  );
}

import { LineName, nameLine } from "@/components/service/calls/parts/line-facts";
import type { PartQuestion } from "@/components/service/calls/parts/questions";
import { callLabel, describeLine, type PartLine } from "@/lib/stock/lines/line";
import { namePartAction } from "./actions";
import type { Row } from "./queue-row";

/** What every list shows of a call's line. */
export function lineRow(line: PartLine): Pick<Row, "id" | "name" | "what" | "call"> {
  return { id: line.id, name: nameLine(line), what: <LineName line={line} />, call: line.call };
}

export function naming(line: PartLine): PartQuestion {
  const { id, call, words } = line;
  const appliance = [call.brand, call.product, call.modelNumber].filter(Boolean).join(" ");
  return {
    title: line.part ? "Change the part" : "Name the part",
    text: `${callLabel(call)} (${appliance}) needs ${words ? `“${words}”` : describeLine(line)}.`,
    confirm: "Save",
    done: `${callLabel(call)} needs`,
    brandId: call.brandId,
    first: line,
    save: ({ partId, quantity }) => namePartAction({ id, partId, quantity }),
  };
}

import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { issuePartsAction } from "@/components/service/calls/parts/actions";
import { dotted, nameLine, TwoLines } from "@/components/service/calls/parts/line-facts";
import { PartPicker } from "@/components/service/calls/parts/part-picker";
import { Badge } from "@/components/ui/badge";
import type { Holding, Owner, Part } from "@/lib/stock/catalogue/part";
import { callLabel, describeLine } from "@/lib/stock/lines/line";
import { exact, formatQuantity } from "@/lib/values/quantity";
import { CounterSection } from "./counter-section";
import { ItemRow } from "./item-row";
import { refuse, refuseQuantities, type TypedItem, withOneMore } from "./items";
import { TickRow, withTicks } from "./tick-row";
import { useCounterForm } from "./use-counter-form";
import type { Visit } from "./use-visit";

/** Without an owner, the store gives its own. */
type BagItem = TypedItem & { free: Holding; owner?: Owner };

type Values = { lineIds: number[]; items: BagItem[] };

/** What the store hands an engineer: his calls' parts, and stock for his bag. */
export function HandOver({ visit }: { visit: Visit }): ReactElement {
  const { engineerId, bag, toHand } = visit;
  const form = useCounterForm<Values>(visit, {
    defaultValues: { lineIds: [], items: [] },
    done: `Issued to ${bag?.engineer.name ?? "the engineer"}`,
    async save(values, key, stillListed) {
      const lineIds = stillListed(values.lineIds, toHand);
      if (lineIds.length + values.items.length === 0) return refuse("Tick or scan what he takes");
      const items = values.items.map(({ part, typed, owner }) => ({
        partId: part.id,
        quantity: Number(typed),
        owner,
      }));
      return refuseQuantities(values.items) ?? issuePartsAction({ engineerId, lineIds, items }, key);
    },
  });
  const [lineIds, items] = useWatch({ control: form.control, name: ["lineIds", "items"] });
  const listed = toHand.map(({ id }) => id);
  const ticked = listed.filter((id) => lineIds.includes(id));
  const tick = (ids: number[], on: boolean): void =>
    form.change("lineIds", withTicks(form.getValues("lineIds"), ids, on));

  /** A scan ticks a call's line for that one part before it adds to the bag. */
  function add(part: Part): void {
    const now = form.getValues();
    const line = toHand.find(
      (each) => each.part?.id === part.id && each.quantity === 1 && !now.lineIds.includes(each.id),
    );
    if (line) tick([line.id], true);
    else {
      const owner = part.free.brand > 0 ? (part.free.centre > 0 ? "centre" : "brand") : undefined;
      form.change("items", withOneMore(now.items, { part, typed: "1", free: part.free, owner }));
    }
  }

  return (
    <CounterSection form={form} title="To hand over" confirm="Issue" chosen={ticked.length + items.length}>
      <div className="border-b px-5 pb-2.5">
        <PartPicker label="Scan or search what he takes" onPick={add} holdFor={form.holdFor} />
      </div>
      {toHand.length > 1 && (
        <TickRow
          label="Tick all to hand over"
          className="bg-background font-medium"
          checked={ticked.length === listed.length}
          onChange={(on) => tick(listed, on)}
        >
          Tick all
        </TickRow>
      )}
      {toHand.map((line) => (
        <TickRow
          key={line.id}
          label={nameLine(line)}
          checked={lineIds.includes(line.id)}
          onChange={(on) => tick([line.id], on)}
        >
          <TwoLines note={dotted(line.part?.code, callLabel(line.call), line.call.customerName)}>
            {describeLine(line)}
          </TwoLines>
          <Badge tone={line.state === "received" ? "primary" : "neutral"}>
            {line.state === "received" ? "Set aside" : "In stock"}
          </Badge>
        </TickRow>
      ))}
      <ul>
        {items.map((item) => (
          <ItemRow
            key={item.part.id}
            item={item}
            note={dotted(
              item.part.code,
              "For his bag",
              `${formatQuantity(exact(item.free[item.owner ?? "centre"]), item.part.unit)} free`,
            )}
            owner={item.owner}
            onChange={(change) =>
              form.change(
                "items",
                items.map((each) => (each === item ? { ...item, ...change } : each)),
              )
            }
            onRemove={() =>
              form.change(
                "items",
                items.filter((each) => each !== item),
              )
            }
          />
        ))}
      </ul>
    </CounterSection>
  );
}

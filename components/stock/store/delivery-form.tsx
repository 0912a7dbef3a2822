import { type ReactElement, useState } from "react";
import { Form, FormFailure } from "@/components/form/form";
import { TextField } from "@/components/form/form-field";
import { dotted } from "@/components/service/calls/parts/line-facts";
import { PartPicker } from "@/components/service/calls/parts/part-picker";
import { backToScanning, ItemRow } from "@/components/stock/bag/item-row";
import { Button } from "@/components/ui/button";
import { SheetFooter } from "@/components/ui/sheet";
import { Spinner } from "@/components/ui/spinner";
import type { Part } from "@/lib/stock/catalogue/part";
import type { Delivery } from "@/lib/stock/store/receive";
import type { Day } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { ownerOf } from "./delivery";
import { type Arrival, useDelivery } from "./use-delivery";
import { WaitingCalls } from "./waiting-calls";

type DeliveryFormProps = { arrival: Arrival; today: Day; onReceived: (delivery: Delivery) => void };

export function DeliveryForm({ arrival, today, onReceived }: DeliveryFormProps): ReactElement {
  const { form, items, add, edit, remove } = useDelivery(arrival, onReceived);
  const [lastId, setLastId] = useState<number>();
  // A long delivery's latest scan may be out of sight, so it is repeated under the box.
  const last = items.find(({ part }) => part.id === lastId);

  function pick(part: Part): void {
    add(part);
    setLastId(part.id);
  }

  return (
    <Form form={form} className="flex min-h-0 flex-1 flex-col" onKeyDown={backToScanning}>
      <div className="flex flex-col gap-1.5 border-b px-5 pt-3 pb-2">
        <PartPicker label="Scan or search a part" onPick={pick} holdFor={form.holdFor} />
        <p role="status" className="truncate text-muted-foreground text-xs">
          {last ? `Added ${last.part.name}: now ${last.typed}` : "Each scan adds one."}
        </p>
      </div>
      <ul className="min-h-0 overflow-y-auto">
        {items.map((item) => (
          <ItemRow
            key={item.part.id}
            item={item}
            note={dotted(item.part.code, item.part.brand)}
            owner={item.part.brand ? ownerOf(item) : undefined}
            onChange={(change) => edit(item.part.id, change)}
            onRemove={() => remove(item.part.id)}
          >
            <WaitingCalls item={item} today={today} onTick={(ticks) => edit(item.part.id, { ticks })} />
          </ItemRow>
        ))}
      </ul>
      <SheetFooter className="items-end">
        <div className="w-full empty:hidden">
          <FormFailure form={form} />
        </div>
        <TextField form={form} name="note" label="Delivery number" className="mr-auto max-w-56 flex-1" />
        <p className="pb-2 text-muted-foreground text-xs max-md:hidden">Ctrl+S saves</p>
        <Button type="submit" aria-disabled={form.sending}>
          {form.sending && <Spinner />}
          Receive{items.length > 0 && ` ${countOf(items.length, "part")}`}
        </Button>
      </SheetFooter>
    </Form>
  );
}

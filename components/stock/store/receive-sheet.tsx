import { type ReactElement, useState } from "react";
import { dotted, TwoLines } from "@/components/service/calls/parts/line-facts";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import {
  Sheet,
  SheetContent,
  SheetDescription,
  SheetFooter,
  SheetHeader,
  SheetTitle,
} from "@/components/ui/sheet";
import { describeQuantity } from "@/lib/stock/catalogue/part";
import { callLabel, describeLine, isAwaited } from "@/lib/stock/lines/line";
import type { StoreQueue } from "@/lib/stock/store/queue";
import type { Delivery } from "@/lib/stock/store/receive";
import { DeliveryForm } from "./delivery-form";
import { groupBy } from "./narrow-queue";
import type { Arrival } from "./use-delivery";

type ReceiveSheetProps = {
  arrival: Arrival;
  queue: StoreQueue;
  onChanged: () => unknown;
  onClose: () => void;
};

export function ReceiveSheet({ arrival, queue, onChanged, onClose }: ReceiveSheetProps): ReactElement {
  const [delivery, setDelivery] = useState<Delivery>();

  function showResult(received: Delivery): void {
    setDelivery(received);
    onChanged();
  }

  return (
    <Sheet open onOpenChange={onClose}>
      <SheetContent className="max-w-2xl">
        <SheetHeader>
          <SheetTitle>{delivery ? "Delivery received" : "Receive a delivery"}</SheetTitle>
          <SheetDescription>
            {delivery ? "It is in the store's stock." : "Ticked calls have the part set aside for them."}
          </SheetDescription>
        </SheetHeader>
        {delivery ? (
          <Result delivery={delivery} queue={queue} onClose={onClose} />
        ) : (
          <DeliveryForm arrival={arrival} today={queue.today} onReceived={showResult} />
        )}
      </SheetContent>
    </Sheet>
  );
}

function Result({
  delivery,
  queue,
  onClose,
}: Pick<ReceiveSheetProps, "queue" | "onClose"> & { delivery: Delivery }): ReactElement {
  const { movements, setAside } = delivery;
  const stillAwaited = [...queue.toOrder, ...queue.awaited, ...queue.toIssue].filter(
    ({ id, state }) => isAwaited(state) && !setAside.some((line) => line.id === id),
  );
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div tabIndex={0} className="min-h-0 overflow-y-auto -outline-offset-2">
        <p className="wrap-anywhere border-b px-5 py-3">
          {movements
            .map(({ part, quantity }) => describeQuantity(part.name, quantity, part.unit))
            .join(" · ")}
        </p>
        {setAside.length === 0 && (
          <p className="px-5 py-3 text-muted-foreground">Nothing was set aside for a call.</p>
        )}
        <ul aria-label="Set aside for calls">
          {groupBy(setAside, ({ call }) => String(call.id)).map(([id, lines]) => {
            const call = lines[0]?.call;
            const lacking = stillAwaited.filter((line) => line.call.id === call?.id);
            const waits = lacking.length > 0 && `Waits for ${lacking.map(describeLine).join(" · ")}`;
            return (
              <li key={id} className="flex items-center gap-3 border-b px-5 py-1.5">
                <TwoLines note={dotted(`Set aside ${lines.map(describeLine).join(" · ")}`, waits)}>
                  <span className="font-medium">{call && callLabel(call)}</span>
                  {call?.engineer}
                </TwoLines>
                <Badge tone={waits ? "warning" : "success"}>
                  {waits ? "Still waiting" : "Has all its parts"}
                </Badge>
              </li>
            );
          })}
        </ul>
      </div>
      <SheetFooter>
        <Button autoFocus onClick={onClose}>
          Done
        </Button>
      </SheetFooter>
    </>
  );
}

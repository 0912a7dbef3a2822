import { type ReactElement, useState } from "react";
import { Sheet, SheetContent, SheetDescription, SheetHeader, SheetTitle } from "@/components/ui/sheet";
import { Tabs, TabsContent, TabsList, TabsTrigger } from "@/components/ui/tabs";
import type { EngineerCash } from "@/lib/money/settlements/cash";
import type { Day } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { HandInForm } from "./hand-in-form";
import { Ledger } from "./ledger";
import { ToConfirm } from "./to-confirm";
import { useHandIn } from "./use-hand-in";

type EngineerSheetProps = {
  engineer: EngineerCash;
  next: EngineerCash | undefined;
  today: Day;
  /** Undefined closes the sheet. */
  onOpen: (engineer: EngineerCash | undefined) => void;
};

function describeHoldings({ outstanding, outstandingCalls, toConfirm }: EngineerCash): string {
  const waiting = Number(toConfirm) === 0 ? "" : `, and ${formatRupees(toConfirm)} to confirm`;
  if (outstandingCalls === 0) return `Nothing to hand in${waiting}`;
  const which = Number(outstanding) < 0 ? "more received than collected" : "still to hand in";
  return `${formatRupees(outstanding.replace("-", ""))} ${which}, on ${countOf(outstandingCalls, "call")}${waiting}`;
}

export function EngineerSheet(props: EngineerSheetProps): ReactElement {
  const { engineer, onOpen } = props;
  return (
    <Sheet open onOpenChange={() => onOpen(undefined)}>
      {/* A stray click must not throw away typed amounts. */}
      <SheetContent className="max-w-2xl" onInteractOutside={(event) => event.preventDefault()}>
        <SheetHeader>
          <SheetTitle>{engineer.name}</SheetTitle>
          <SheetDescription>{describeHoldings(engineer)}</SheetDescription>
        </SheetHeader>
        <Panels key={engineer.engineerId} {...props} />
      </SheetContent>
    </Sheet>
  );
}

function Panels({ engineer, next, today, onOpen }: EngineerSheetProps): ReactElement {
  const handIn = useHandIn(engineer.engineerId, () => onOpen(next));
  // Decided once, so that the tab stays when its last payment is confirmed.
  const [hasWaiting] = useState(Number(engineer.toConfirm) !== 0);
  return (
    <Tabs
      defaultValue={engineer.outstandingCalls > 0 ? "due" : hasWaiting ? "toConfirm" : "ledger"}
      className="flex min-h-0 flex-1 flex-col gap-0"
    >
      <TabsList className="mx-5 my-2">
        <TabsTrigger value="due">To hand in</TabsTrigger>
        {hasWaiting && <TabsTrigger value="toConfirm">To confirm</TabsTrigger>}
        <TabsTrigger value="ledger">Ledger</TabsTrigger>
      </TabsList>
      <TabsContent value="due" className="flex min-h-0 flex-1 flex-col">
        <HandInForm handIn={handIn} today={today} nextName={next?.name} onSkip={() => onOpen(next)} />
      </TabsContent>
      <TabsContent value="toConfirm" className="flex min-h-0 flex-1 flex-col">
        <ToConfirm engineerId={engineer.engineerId ?? undefined} onRefused={handIn.reload} />
      </TabsContent>
      <TabsContent value="ledger" className="flex min-h-0 flex-1 flex-col">
        <Ledger engineerId={engineer.engineerId} onReversed={handIn.reload} />
      </TabsContent>
    </Tabs>
  );
}

import { type ReactElement, useState } from "react";
import { useOnDemand } from "@/components/client/use-on-demand";
import { Sheet, SheetContent, SheetDescription, SheetHeader, SheetTitle } from "@/components/ui/sheet";
import { Tabs, TabsContent, TabsList, TabsTrigger } from "@/components/ui/tabs";
import { cn } from "@/components/ui/utils";
import { type EngineerCash, hasCashDue } from "@/lib/money/settlements/cash";
import type { Day } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { countOwners } from "./figures";
import { HandInForm } from "./hand-in-form";
import { Ledger } from "./ledger";
import { ToConfirm } from "./to-confirm";
import { useHandIn } from "./use-hand-in";

const loadParts = (): Promise<typeof import("@/components/stock/bag/evening-parts")> =>
  import("@/components/stock/bag/evening-parts");

type EngineerSheetProps = {
  engineer: EngineerCash;
  /** His unused parts and defectives. Undefined leaves parts out of the sheet. */
  partsOwed: number | undefined;
  next: EngineerCash | undefined;
  today: Day;
  /** Undefined closes the sheet. */
  onOpen: (engineer: EngineerCash | undefined) => void;
};

function describeHoldings(engineer: EngineerCash): string {
  const { outstanding, outstandingCalls, outstandingContracts, toConfirm } = engineer;
  const waiting = Number(toConfirm) === 0 ? "" : `, and ${formatRupees(toConfirm)} to confirm`;
  if (!hasCashDue(engineer)) return `Nothing to hand in${waiting}`;
  const which = Number(outstanding) < 0 ? "more received than collected" : "still to hand in";
  return `${formatRupees(outstanding.replace("-", ""))} ${which}, on ${countOwners(outstandingCalls, outstandingContracts)}${waiting}`;
}

export function EngineerSheet(props: EngineerSheetProps): ReactElement {
  const { engineer, partsOwed, onOpen } = props;
  const { engineerId } = engineer;
  const hasParts = partsOwed !== undefined && engineerId !== null;
  const parts = useOnDemand(loadParts, hasParts);
  const cash = <Panels key={engineerId} {...props} />;
  return (
    <Sheet open onOpenChange={() => onOpen(undefined)}>
      {/* A stray click must not throw away typed amounts. */}
      <SheetContent
        className={cn("max-w-2xl", hasParts && "lg:max-w-6xl")}
        onInteractOutside={(event) => event.preventDefault()}
      >
        <SheetHeader>
          <SheetTitle>{engineer.name}</SheetTitle>
          <SheetDescription>
            {describeHoldings(engineer)}
            {partsOwed ? `. ${countOf(partsOwed, "part")} to take back` : ""}
          </SheetDescription>
        </SheetHeader>
        {hasParts ? (
          <div className="min-h-0 flex-1 max-lg:overflow-y-auto lg:grid lg:grid-cols-[7fr_6fr] lg:grid-rows-1 lg:*:min-w-0">
            {cash}
            {parts && (
              <parts.EveningParts
                key={`parts-${engineerId}`}
                engineerId={engineerId}
                takesFocus={!hasCashDue(engineer) && partsOwed > 0}
              />
            )}
          </div>
        ) : (
          cash
        )}
      </SheetContent>
    </Sheet>
  );
}

function Panels({ engineer, partsOwed, next, today, onOpen }: EngineerSheetProps): ReactElement {
  // He stays at the counter until his parts are in, and whatever was ticked for him is saved.
  const handIn = useHandIn(engineer.engineerId, () => {
    if (!partsOwed && !document.querySelector("form[data-unsaved]")) onOpen(next);
  });
  // Decided once, so that the tab stays when its last payment is confirmed.
  const [hasWaiting] = useState(Number(engineer.toConfirm) !== 0);
  return (
    <Tabs
      defaultValue={hasCashDue(engineer) ? "due" : hasWaiting ? "toConfirm" : partsOwed ? "due" : "ledger"}
      className="flex min-h-0 flex-1 flex-col gap-0"
    >
      <TabsList className="mx-5 my-2">
        <TabsTrigger value="due">To hand in</TabsTrigger>
        {hasWaiting && <TabsTrigger value="toConfirm">To confirm</TabsTrigger>}
        <TabsTrigger value="ledger">Ledger</TabsTrigger>
      </TabsList>
      <TabsContent value="due" className="flex min-h-0 flex-1 flex-col">
        <HandInForm
          handIn={handIn}
          today={today}
          besideScanner={partsOwed !== undefined}
          nextName={next?.name}
          onSkip={() => onOpen(next)}
        />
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

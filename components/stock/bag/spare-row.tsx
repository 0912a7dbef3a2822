import type { ReactElement } from "react";
import { dotted, TwoLines } from "@/components/service/calls/parts/line-facts";
import { quantityFault } from "@/components/service/calls/parts/typed-quantity";
import { Input } from "@/components/ui/input";
import type { Carried } from "@/lib/stock/store/queue";
import { formatQuantity } from "@/lib/values/quantity";

/** Blank or 0 brings nothing back. More than his spare would take a call's part from him unnoticed. */
export function spareFault({ part, spare }: Carried, typed: string): string | undefined {
  if (Number(typed) === 0) return undefined;
  const tooMuch = Number(typed) > spare ? `He has only ${formatQuantity(spare, part.unit)} spare` : undefined;
  return quantityFault(typed, part) ?? tooMuch;
}

type SpareRowProps = { carried: Carried; typed: string; onChange: (typed: string) => void };

export function SpareRow({ carried, typed, onChange }: SpareRowProps): ReactElement {
  const { part, owner, spare } = carried;
  const whose = owner === "brand" ? " (the brand's)" : "";
  return (
    <div className="flex items-center gap-3 border-b py-1 pr-5 pl-12">
      <TwoLines note={dotted(part.code, `${formatQuantity(spare, part.unit)} spare in his bag${whose}`)}>
        {part.name}
      </TwoLines>
      <Input
        aria-label={`Spare ${part.name}${whose} brought back`}
        aria-invalid={spareFault(carried, typed) !== undefined}
        inputMode="decimal"
        autoComplete="off"
        placeholder="0"
        className="w-18 text-right tabular-nums"
        value={typed}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}

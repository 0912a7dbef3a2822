import type { ReactElement } from "react";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";

type FigureProps = { label: string; amount: Money; isMain?: boolean };

export function Figure({ label, amount, isMain }: FigureProps): ReactElement {
  return (
    <p className="flex flex-wrap items-baseline justify-between gap-x-3">
      {label}{" "}
      <strong className={`ml-auto tabular-nums ${isMain ? "text-xl" : "font-semibold"}`}>
        {formatRupees(amount)}
      </strong>
    </p>
  );
}

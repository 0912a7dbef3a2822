import type { ReactElement } from "react";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { OWNER_LABELS, PART_LABELS, type Part } from "@/lib/stock/catalogue/part";
import type { Carried } from "@/lib/stock/store/queue";
import { formatQuantity } from "@/lib/values/quantity";
import { formatRupees } from "@/lib/values/rupees";
import { freeOf } from "./part-columns";

export function PartFacts({ part }: { part: Part }): ReactElement {
  const { unit, inStore, gstRate, price, cost, reorderLevel } = part;
  const stock = {
    "Ours in store": inStore.centre,
    "Brand's in store": inStore.brand,
    Free: freeOf(part),
    "With engineers": part.withEngineers,
  };
  const facts = {
    [PART_LABELS.price]: price && formatRupees(price),
    ...(cost !== undefined && { [PART_LABELS.cost]: cost && formatRupees(cost) }),
    [PART_LABELS.unit]: unit,
    [PART_LABELS.reorderLevel]: reorderLevel === null ? null : formatQuantity(reorderLevel, unit),
    [PART_LABELS.hsn]: part.hsn,
    [PART_LABELS.gstRate]: gstRate === null ? null : `${gstRate}%`,
    [PART_LABELS.returnable]: part.returnable ? "Yes" : "No",
  };
  return (
    <>
      <dl className="grid grid-cols-2 gap-px overflow-hidden rounded-md border bg-border md:grid-cols-4">
        {Object.entries(stock).map(([label, quantity]) => (
          <div key={label} className="bg-card px-3 py-2">
            <dt className="text-muted-foreground text-xs">{label}</dt>
            <dd className="font-semibold text-base tabular-nums">{formatQuantity(quantity, unit)}</dd>
          </div>
        ))}
      </dl>
      <dl className="flex flex-wrap gap-x-8 gap-y-2">
        {Object.entries(facts).map(([label, fact]) => (
          <div key={label}>
            <dt className="text-muted-foreground text-xs">{label}</dt>
            <dd className="tabular-nums">{fact ?? "–"}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Holders({ carried }: { carried: Carried[] }): ReactElement | null {
  if (carried.length === 0) return null;
  return (
    <section aria-label="Who holds it">
      <h3 className="mb-1 font-medium">Who holds it</h3>
      <ul className="grid gap-x-6 md:grid-cols-3 lg:grid-cols-4">
        {carried.map(({ engineerId, engineer, owner, quantity, part }) => (
          <li key={`${engineerId}${owner}`} className="flex min-h-11 items-center gap-2 border-b md:min-h-8">
            <Link href={`/admin/store?engineer=${engineerId}`} className="link truncate">
              {engineer}
            </Link>
            <span className="mr-auto text-muted-foreground text-xs">
              {owner === "brand" && OWNER_LABELS.brand}
            </span>
            {quantity < 0 && <Badge tone="warning">Without stock</Badge>}
            <span className="whitespace-nowrap tabular-nums">{formatQuantity(quantity, part.unit)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

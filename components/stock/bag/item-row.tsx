import { X } from "lucide-react";
import type { KeyboardEvent, ReactElement, ReactNode } from "react";
import { TwoLines } from "@/components/service/calls/parts/line-facts";
import { quantityFault } from "@/components/service/calls/parts/typed-quantity";
import { IconAction } from "@/components/table/icon-action";
import { Input } from "@/components/ui/input";
import { OWNER_LABELS, OWNERS, type Owner } from "@/lib/stock/catalogue/part";
import type { TypedItem } from "./items";

/** On a form that takes scans, Enter in a field goes back to the scan box and saves nothing. */
export function backToScanning(event: KeyboardEvent<HTMLFormElement>): void {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  event.currentTarget.querySelector<HTMLElement>("[data-scans]")?.focus();
}

type ItemRowProps = {
  item: TypedItem;
  note: string;
  /** Offered only for a part that a brand can own. */
  owner: Owner | undefined;
  onChange: (change: { typed: string } | { owner: Owner }) => void;
  onRemove: () => void;
  children?: ReactNode;
};

export function ItemRow({
  item: { part, typed },
  note,
  owner,
  onChange,
  onRemove,
  children,
}: ItemRowProps): ReactElement {
  return (
    <li aria-label={part.name} className="border-b px-5 py-1.5">
      <div className="flex flex-wrap items-center justify-end gap-x-3">
        <div className="flex min-w-40 flex-1 max-md:basis-full">
          <TwoLines note={note}>
            <span className="font-medium">{part.name}</span>
          </TwoLines>
        </div>
        {owner && (
          <div role="radiogroup" aria-label={`Whose ${part.name}`} className="mr-auto flex gap-3">
            {OWNERS.map((each) => (
              <label key={each} className="flex min-h-11 cursor-pointer items-center gap-1.5 md:min-h-8">
                <input
                  type="radio"
                  name={`owner-${part.id}`}
                  className="size-4 accent-primary"
                  checked={each === owner}
                  onChange={() => onChange({ owner: each })}
                />
                {OWNER_LABELS[each]}
              </label>
            ))}
          </div>
        )}
        <div className="flex items-center gap-1.5">
          <Input
            aria-label={`Quantity of ${part.name}`}
            aria-invalid={quantityFault(typed, part) !== undefined}
            inputMode="decimal"
            autoComplete="off"
            className="w-18 text-right tabular-nums"
            value={typed}
            onChange={(event) => onChange({ typed: event.target.value })}
          />
          <span className="w-6 text-muted-foreground text-xs">{part.unit}</span>
          <IconAction label={`Remove ${part.name}`} icon={X} onClick={onRemove} />
        </div>
      </div>
      {children}
    </li>
  );
}

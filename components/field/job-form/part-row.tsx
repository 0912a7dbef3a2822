import { X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { PartTitle } from "@/components/field/phone-parts/part-title";
import { CARD } from "@/components/field/phone-ui/styles";
import type { PhonePart } from "@/lib/field/engineer-jobs/job-parts";
import { SQUARE_BUTTON } from "./quantity-field";

type Props = { name: string; part: PhonePart | null; onRemove?: () => void; children: ReactNode };

export function PartRow({ name, part, onRemove, children }: Props): ReactElement {
  return (
    <fieldset aria-label={name} className={`${CARD} flex min-w-0 flex-col gap-2 p-3`}>
      <div className="flex items-start gap-2">
        <PartTitle {...{ name, part }} />
        {onRemove && (
          <button type="button" aria-label={`Remove ${name}`} className={SQUARE_BUTTON} onClick={onRemove}>
            <X />
          </button>
        )}
      </div>
      {children}
    </fieldset>
  );
}

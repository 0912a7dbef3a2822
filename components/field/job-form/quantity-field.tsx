import { Minus, Plus } from "lucide-react";
import type { ReactElement } from "react";
import { PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import { quantityOf } from "@/lib/field/phone-parts/typed-parts";
import type { TypedPart } from "@/lib/field/phone-queue/typed";
import { exact, isCounted } from "@/lib/values/quantity";
import { TextField } from "./text-field";

export const SQUARE_BUTTON = `${PLAIN_BUTTON} w-[48px] shrink-0 px-0!`;

type Props = { typed: TypedPart; error?: string; onChange: (quantity: string) => void };

export function QuantityField({ typed, error, onChange }: Props): ReactElement {
  const unit = typed.part?.unit ?? "pcs";
  const quantity = quantityOf(typed);
  const add = (more: number): void => onChange(String(exact(quantity + more)));
  return (
    <TextField
      kind="amount"
      label={unit === "pcs" ? "Quantity" : `Quantity (${unit})`}
      value={typed.quantity}
      {...{ error, onChange }}
    >
      {isCounted(unit) && (
        <>
          <button
            type="button"
            aria-label="One fewer"
            disabled={quantity <= 1}
            className={SQUARE_BUTTON}
            onClick={() => add(-1)}
          >
            <Minus />
          </button>
          <button type="button" aria-label="One more" className={SQUARE_BUTTON} onClick={() => add(1)}>
            <Plus />
          </button>
        </>
      )}
    </TextField>
  );
}

import { Camera, Search } from "lucide-react";
import { type ReactElement, useState } from "react";
import { PartPicker } from "@/components/field/phone-parts/part-picker";
import { keep } from "@/components/field/phone-ui/keep";
import type { Shown } from "@/components/field/phone-ui/shown";
import { PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import { newTypedPart } from "@/lib/field/phone-parts/typed-parts";
import { changeEvent } from "@/lib/field/phone-queue/phone-store";
import type { TypedPart } from "@/lib/field/phone-queue/typed";
import { PartRow } from "./part-row";
import type { FieldsProps } from "./payment-fields";
import { keepPicked, PICKER } from "./photo-picker";
import { QuantityField } from "./quantity-field";
import { FieldError } from "./text-field";

type Props = FieldsProps & Pick<Shown, "list" | "queue"> & { onAdding: (adding: Promise<void>) => void };

export function AskedParts({ list, queue, job, typed, errors, change, onAdding }: Props): ReactElement {
  const [isPicking, setPicking] = useState(false);
  const { asked = [] } = typed;
  const photoOf = (key: string): string | undefined =>
    queue.find(({ deed }) => deed.kind === "photo" && deed.request === key)?.key;

  function add(added: TypedPart): void {
    setPicking(false);
    if (!asked.some(({ part }) => part && part.id === added.part?.id)) change({ asked: [...asked, added] });
  }

  function remove({ key }: TypedPart): void {
    change({ asked: asked.filter((each) => each.key !== key) });
    const photo = photoOf(key);
    if (photo) keep((tx) => changeEvent(tx, photo, () => null));
  }

  return (
    <section aria-label="Parts needed" className="flex flex-col gap-2">
      <h3 className="font-semibold">Parts needed</h3>
      {asked.map((row) => (
        <PartRow key={row.key} name={row.name} part={row.part} onRemove={() => remove(row)}>
          <QuantityField
            typed={row}
            error={errors[`part ${row.key}`]}
            onChange={(quantity) =>
              change({ asked: asked.map((each) => (each === row ? { ...row, quantity } : each)) })
            }
          />
          {photoOf(row.key) && <p>Its photo is under Photos.</p>}
          {!row.part && !photoOf(row.key) && (
            <label className={PICKER}>
              <Camera /> Photo of this part
              <input
                type="file"
                accept="image/*"
                capture="environment"
                className="sr-only"
                onChange={({ target }) => onAdding(keepPicked(list, job, target, row.key))}
              />
            </label>
          )}
        </PartRow>
      ))}
      <FieldError>{errors.asked ?? errors.parts}</FieldError>
      <button type="button" className={PLAIN_BUTTON} onClick={() => setPicking(true)}>
        <Search /> {asked.length > 0 ? "Add another part" : "Add a part"}
      </button>
      {isPicking && (
        <PartPicker
          title="Which part does it need?"
          stamp={list.stock?.stamp ?? null}
          brand={job.brand}
          carried={[]}
          onPick={(part) => add(newTypedPart(part))}
          onWords={(words) => add(newTypedPart(null, words))}
          onClose={() => setPicking(false)}
        />
      )}
    </section>
  );
}

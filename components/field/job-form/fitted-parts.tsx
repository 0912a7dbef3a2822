import { Wrench } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { PartPicker } from "@/components/field/phone-parts/part-picker";
import type { Shown } from "@/components/field/phone-ui/shown";
import { PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import type { PhonePart } from "@/lib/field/engineer-jobs/job-parts";
import { type LineAtHand, linesAtHand, newTypedPart } from "@/lib/field/phone-parts/typed-parts";
import { bagOf, linesOf } from "@/lib/field/phone-parts/with-unsent-parts";
import type { TypedFit } from "@/lib/field/phone-queue/typed";
import { formatQuantity } from "@/lib/values/quantity";
import { Choices } from "./choices";
import { PartRow } from "./part-row";
import type { FieldsProps } from "./payment-fields";
import { QuantityField } from "./quantity-field";
import { FieldError } from "./text-field";

const NOT_USED = [
  { value: false, label: "Fitted" },
  { value: true, label: "Not used" },
];

type Props = FieldsProps & Pick<Shown, "list" | "queue">;

export function FittedParts({ list, queue, job, typed, errors, change }: Props): ReactElement {
  const [isPicking, setPicking] = useState(false);
  const { fitted = [] } = typed;
  const atHand = linesAtHand(linesOf(list, queue, job));
  const added = fitted.filter(({ line, notUsed }) => !notUsed && !atHand.some(({ id }) => id === line));
  const answerTo = ({ id }: LineAtHand): TypedFit | undefined => fitted.find(({ line }) => line === id);

  function put(fit: TypedFit): void {
    const isNew = !fitted.some(({ key }) => key === fit.key);
    change({ fitted: isNew ? [...fitted, fit] : fitted.map((each) => (each.key === fit.key ? fit : each)) });
  }

  function answer(line: LineAtHand, notUsed: boolean | undefined): void {
    const first = { ...newTypedPart(line.part), line: line.id, quantity: String(line.quantity) };
    put({ ...(answerTo(line) ?? first), notUsed });
  }

  /** A part that the form shows already is not added a second time. */
  function pick(part: PhonePart): void {
    setPicking(false);
    const line = atHand.find((each) => each.part.id === part.id);
    if (line) answer(line, false);
    else if (!added.some((each) => each.part.id === part.id)) put(newTypedPart(part));
  }

  const details = (fit: TypedFit): ReactNode => (
    <>
      <QuantityField
        typed={fit}
        error={errors[`part ${fit.key}`]}
        onChange={(quantity) => put({ ...fit, quantity })}
      />
      {fit.part.returnable && (
        <p className="font-semibold text-warning">Bring the old one back to the store.</p>
      )}
    </>
  );

  return (
    <section aria-label="Parts fitted" className="flex flex-col gap-2">
      {atHand.length + added.length > 0 && <h3 className="font-semibold">Parts fitted</h3>}
      {atHand.map((line) => {
        const { id, part, quantity, state } = line;
        const fit = answerTo(line);
        return (
          <PartRow key={id} name={part.name} part={part}>
            <Choices
              legend={`${formatQuantity(quantity, part.unit)} ${state === "issued" ? "issued" : "set aside"} for this job`}
              options={NOT_USED}
              value={fit?.notUsed}
              onChange={(notUsed) => answer(line, notUsed)}
            />
            <FieldError>{errors[`part ${id}`]}</FieldError>
            {fit && !fit.notUsed && details(fit)}
          </PartRow>
        );
      })}
      {added.map((fit) => (
        <PartRow
          key={fit.key}
          name={fit.name}
          part={fit.part}
          onRemove={() => change({ fitted: fitted.filter((each) => each !== fit) })}
        >
          {details(fit)}
        </PartRow>
      ))}
      <button type="button" className={PLAIN_BUTTON} onClick={() => setPicking(true)}>
        <Wrench /> Add a fitted part
      </button>
      {isPicking && (
        <PartPicker
          title="Which part did you fit?"
          stamp={list.stock?.stamp ?? null}
          brand={job.brand}
          carried={bagOf(list, queue).carried.filter(({ quantity }) => quantity > 0)}
          onPick={pick}
          onClose={() => setPicking(false)}
        />
      )}
    </section>
  );
}

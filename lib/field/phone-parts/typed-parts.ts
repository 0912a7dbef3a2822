// The parts in a job's form, checked before they are queued.

import type { CarriedPart, JobLine, PhonePart } from "@/lib/field/engineer-jobs/job-parts";
import type { FormDeed } from "@/lib/field/phone-queue/close-form";
import { type FormErrors, inLatinDigits } from "@/lib/field/phone-queue/read-form";
import type { Typed, TypedFit, TypedPart } from "@/lib/field/phone-queue/typed";
import { describeQuantity } from "@/lib/stock/catalogue/part";
import { MOST_PIECES, piecesOf } from "@/lib/stock/defectives/pieces";
import { isCounted, readQuantity } from "@/lib/values/quantity";
import { newSaveKey } from "@/lib/values/save-key";

/** More than this, and more than he carries, may be grams typed for kilograms. */
const LARGE_QUANTITY = 20;

/** Gas and pipe have no usual quantity, so he must type theirs. */
export function newTypedPart<Part extends PhonePart | null>(
  part: Part,
  words = "",
): TypedPart & { part: Part } {
  const isMeasured = part?.unit && !isCounted(part.unit);
  return { key: newSaveKey(), part, name: part?.name ?? words, quantity: isMeasured ? "" : "1" };
}

export const quantityOf = ({ quantity }: TypedPart): number => readQuantity(inLatinDigits(quantity)) ?? 0;

function quantityError(typed: TypedPart): string | undefined {
  const quantity = quantityOf(typed);
  const { unit = null, returnable } = typed.part ?? {};
  if (isCounted(unit) && !(quantity > 0 && Number.isInteger(quantity)))
    return "Type a whole number, such as 1";
  if (quantity === 0) return "Type how much, such as 2 or 0.75";
  const isTooMany = returnable && piecesOf(quantity, unit) > MOST_PIECES;
  return isTooMany ? `At most ${MOST_PIECES} at a time` : undefined;
}

export type LineAtHand = JobLine & { part: PhonePart };

/** Those that the store has for this job. He may have collected one since his list was read. */
export const linesAtHand = (lines: JobLine[]): LineAtHand[] =>
  lines.filter(
    (line): line is LineAtHand =>
      line.part !== null && (line.state === "issued" ? line.isHis : line.state === "received"),
  );

const fitsIn = ({ fitted = [] }: Typed): TypedFit[] => fitted.filter(({ notUsed }) => !notUsed);

/** `mayAsk` and `finishes` say what the form is for. */
export function partErrors(
  lines: JobLine[],
  typed: Typed,
  { mayAsk, finishes }: { mayAsk: boolean; finishes: boolean },
): FormErrors {
  const { asked = [], fitted = [] } = typed;
  const errors: FormErrors = {};
  for (const part of [...asked, ...fitsIn(typed)]) {
    const error = quantityError(part);
    if (error) errors[`part ${part.key}`] = error;
  }
  for (const { id } of finishes ? linesAtHand(lines) : [])
    if (!fitted.some(({ line }) => line === id)) errors[`part ${id}`] = "Say whether you fitted it";
  if (asked.length > 0 && !mayAsk) errors.asked = "Remove these, or go back and choose Needs a part";
  return errors;
}

export function doubtsAboutParts(lines: JobLine[], carried: CarriedPart[], typed: Typed): string[] {
  const has = ({ part }: TypedPart, ...states: JobLine["state"][]): boolean =>
    part !== null && lines.some((line) => line.part?.id === part.id && states.includes(line.state));
  const aboutFits = fitsIn(typed).flatMap((fit) => {
    const { part, line, name } = fit;
    const quantity = quantityOf(fit);
    const isAtHand = linesAtHand(lines).some(({ id }) => id === line);
    if (!isAtHand && has(fit, "fitted"))
      return `This job already has ${name} as fitted, and you are adding more.`;
    const held = carried.find((each) => each.part.id === part.id)?.quantity ?? 0;
    const isLarge = quantity > Math.max(held, LARGE_QUANTITY);
    return isLarge ? `${describeQuantity(name, quantity, part.unit)} is more than you carry.` : [];
  });
  const again = typed.asked?.filter((asked) => has(asked, "requested", "ordered")) ?? [];
  return [
    ...aboutFits,
    ...again.map(({ name }) => `This job already waits for ${name}, and you are asking for more.`),
  ];
}

/** They go before the step, so that a finished job has its parts. */
export const fitDeeds = (typed: Typed): FormDeed[] =>
  fitsIn(typed).map((fit) => {
    const { id: partId, name, unit, returnable } = fit.part;
    return { kind: "fitPart", partId, name, unit, returnable, quantity: quantityOf(fit) };
  });

/** They go after the step, so that it is the step which makes the call Part Pending, and can be taken back. */
export const askDeeds = ({ asked = [] }: Typed): FormDeed[] =>
  asked.map((typed) => {
    const { key, part, name } = typed;
    return {
      key,
      kind: "askPart",
      partId: part?.id ?? null,
      name,
      unit: part?.unit,
      quantity: quantityOf(typed),
    };
  });

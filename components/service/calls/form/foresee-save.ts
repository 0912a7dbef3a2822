import { foresee } from "@/lib/service/calls/change/foresee";
import { CHARGE_FIELDS } from "@/lib/service/calls/fields";
import { readTypedDay } from "@/lib/values/typed-day";
import { currentDay } from "../current-day";
import type { FormSetup } from "./form-context";
import { type FormValues, readField } from "./form-values";

export type Foreseen = ReturnType<typeof foresee>;

/** The status, GD date and TAT that saving these values would leave. */
export function foreseeSave(setup: FormSetup, typed: FormValues): Foreseen {
  const today = currentDay(setup);
  const asked = {
    ...Object.fromEntries(CHARGE_FIELDS.map((field) => [field, readField(field, typed[field]).text])),
    jobStatusId: Number(typed.jobStatusId),
    engineerId: Number(typed.engineerId) || null,
    callDate: readTypedDay(typed.callDate) ?? today,
    gdDate: readTypedDay(typed.gdDate),
    tat: setup.call?.tat ?? null,
  };
  return foresee(setup.call, asked, setup.choices.jobStatus, today);
}

import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { foreseePincode } from "@/lib/service/calls/change/foresee";
import { countOf } from "@/lib/values/text";
import { readTypedDay } from "@/lib/values/typed-day";
import { currentDay } from "../current-day";
import { CallField } from "./call-field";
import { type FormSetup, useFormSetup } from "./form-context";
import { FormSection } from "./form-section";
import { type FormValues, readField } from "./form-values";
import { LAYOUT } from "./layout";

function pincodeHint({ call }: FormSetup, typed: FormValues): string | undefined {
  const read = (field: "address" | "pincode"): string | null => readField(field, typed[field]).text || null;
  const pincode = foreseePincode(call, { address: read("address"), pincode: read("pincode") });
  if (pincode === read("pincode")) return undefined;
  return pincode
    ? `Saves as ${pincode}, from the address.`
    : "Will be emptied, since the new address has none.";
}

function dueHint(setup: FormSetup, typed: FormValues): string | undefined {
  const { brand, jobStatus } = setup.choices;
  const { name, dueHours } = brand.find(({ id }) => String(id) === typed.brandId) ?? {};
  const closed = jobStatus.find(({ id }) => String(id) === typed.jobStatusId)?.closesCall;
  if (setup.call || typed.dueAt || closed || !dueHours) return undefined;
  const today = currentDay(setup);
  const start = (readTypedDay(typed.callDate) ?? today) < today ? "the end of the call date" : "now";
  return `${name} allows ${countOf(dueHours, "hour")}, counted from ${start} unless you give a time.`;
}

export function PlaceAndTimeFields(): ReactElement {
  const setup = useFormSetup();
  const typed = useWatch() as FormValues;
  const hints: Partial<FormValues> = { pincode: pincodeHint(setup, typed), dueAt: dueHint(setup, typed) };
  return (
    <FormSection title="Place and time">
      {LAYOUT.placeAndTime.map((name) => (
        <CallField key={name} name={name} hint={hints[name]} />
      ))}
    </FormSection>
  );
}

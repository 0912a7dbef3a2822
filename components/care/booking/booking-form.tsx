"use client";

import { type ComponentProps, type ReactElement, useEffect, useState } from "react";
import { send } from "@/components/client/send";
import { Field } from "@/components/fields/field";
import { type Submission, useSubmit } from "@/components/form/use-submit";
import { buttonVariants } from "@/components/ui/button-variants";
import type { BookingChoices } from "@/lib/care/booking/booking";
import { bookServiceAction } from "./actions";
import { ChoiceField, SLOT_OPTIONS } from "./choice-field";
import { PlainInput, PlainTextarea } from "./plain-controls";
import { keepUnsent, restoreUnsent } from "./unsent-booking";

type Name =
  | "name"
  | "mobile"
  | "address"
  | "area"
  | "pincode"
  | "serviceTypeId"
  | "brandId"
  | "productId"
  | "preferredDate"
  | "preferredSlot"
  | "remarks";

type Props = BookingChoices & { formKey: string };

/** Without `useForm`, whose libraries would not fit this page's size budget. The server does the checking. */
export function BookingForm({ services, brands, products, firstDay, lastDay, formKey }: Props): ReactElement {
  const [errors, setErrors] = useState<Partial<Record<Name, string>>>({});
  const { busy, sending, problem, formProps }: Submission = useSubmit(async (lock) => {
    lock();
    const typed = new FormData(formProps.ref.current ?? undefined);
    const values = Object.fromEntries(typed) as Record<Name | "formKey", string>;
    const outcome = await send(() => bookServiceAction({ ...values, wantsOffers: "wantsOffers" in values }));
    keepUnsent(outcome.ok || outcome.problem.fields ? null : values);
    if (outcome.ok) window.location.replace(outcome.data);
    else setErrors(outcome.problem.fields ?? {});
    return outcome;
  }, true);

  useEffect(() => {
    if (formProps.ref.current) restoreUnsent(formProps.ref.current);
  }, [formProps.ref]);

  const named = (name: Name): { name: Name; error?: string } => ({ name, error: errors[name] });

  function input(label: string, name: Name, { required, ...props }: ComponentProps<"input">): ReactElement {
    return (
      <Field label={label} required={required} error={errors[name]}>
        {(control) => <PlainInput {...control} {...props} name={name} />}
      </Field>
    );
  }

  return (
    <form
      {...formProps}
      onChange={({ target }) => setErrors((shown) => ({ ...shown, [target.name]: undefined }))}
      className="flex flex-col gap-4 rounded-md border bg-card p-4"
    >
      {/* Kept with an unsent booking, so that one whose reply was lost is not made twice. */}
      <input type="text" name="formKey" defaultValue={formKey} hidden />
      {input("Name", "name", { required: true, autoComplete: "name", autoCapitalize: "words" })}
      {input("Mobile Number", "mobile", { required: true, type: "tel", autoComplete: "tel-national" })}
      <Field label="Address" required error={errors.address}>
        {(control) => <PlainTextarea {...control} name="address" autoComplete="street-address" />}
      </Field>
      <div className="grid grid-cols-[3fr_2fr] gap-3">
        {input("Area", "area", { autoComplete: "address-level3", autoCapitalize: "words" })}
        {input("Pincode", "pincode", { inputMode: "numeric", autoComplete: "postal-code" })}
      </div>
      <ChoiceField
        label="Service"
        required
        {...named("serviceTypeId")}
        none="Choose a service"
        options={services}
      />
      <div className="grid auto-cols-fr grid-flow-col gap-3 empty:hidden">
        {products.length > 0 && (
          <ChoiceField label="Appliance" {...named("productId")} none="Not sure" options={products} />
        )}
        {brands.length > 0 && (
          <ChoiceField label="Brand" {...named("brandId")} none="Not sure" options={brands} />
        )}
      </div>
      <div className="grid grid-cols-2 gap-3">
        {input("Preferred Date", "preferredDate", { type: "date", min: firstDay, max: lastDay })}
        <ChoiceField
          label="Preferred Time"
          {...named("preferredSlot")}
          none="Any time"
          options={SLOT_OPTIONS}
        />
      </div>
      <Field label="Remarks" error={errors.remarks} hint="What is wrong with the appliance?">
        {(control) => <PlainTextarea {...control} name="remarks" />}
      </Field>
      <label className="flex min-h-11 items-center gap-2.5">
        <input type="checkbox" name="wantsOffers" className="size-5 accent-primary" />
        Send me offers on WhatsApp
      </label>
      {problem && !problem.fields && (
        <p role="alert" className="rounded-md bg-danger-tint p-3 text-danger">
          {problem.message}
        </p>
      )}
      <button type="submit" disabled={busy} className={buttonVariants()}>
        {sending ? "Submitting..." : "Book service"}
      </button>
    </form>
  );
}

import { useRouter } from "next/navigation";
import { Fragment, type ReactElement, useRef, useState } from "react";
import { toast } from "sonner";
import { FormDialog } from "@/components/form/form-dialog";
import { TextField } from "@/components/form/form-field";
import { requiredText } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import { Section } from "@/components/service/calls/view/section";
import { Button } from "@/components/ui/button";
import type { Clash, Detail } from "@/lib/care/profiles/correct-customer";
import type { Customer } from "@/lib/directory/customers/customer";
import { dayIn, formatDay } from "@/lib/values/day";
import { correctCustomerAction } from "./actions";

type DialogProps = { customer: Customer; withGstin: boolean; onClose: () => void };

function CorrectDialog({ customer, withGstin, onClose }: DialogProps): ReactElement {
  const router = useRouter();
  const [opened] = useState<Record<Detail, string>>({
    name: customer.name,
    address: customer.address ?? "",
    area: customer.area ?? "",
    pincode: customer.pincode ?? "",
    gstin: customer.gstin ?? "",
  });
  const loaded = useRef(opened);
  const form = useForm({
    defaultValues: opened,
    rules: () => ({ name: requiredText() }),
    save: (_values, _key, changes) =>
      correctCustomerAction({ id: customer.id, ...changes, loaded: loaded.current }),
    onRefused({ detail }): void {
      // The colleague's text has now been shown, so the next save may replace it.
      loaded.current = { ...loaded.current, ...(detail as Clash | undefined)?.now };
    },
    onSaved(): void {
      toast.success("Customer updated successfully");
      router.refresh();
      onClose();
    },
    leaves: true,
  });
  return (
    <FormDialog
      form={form}
      title="Correct details"
      description={`New calls${withGstin ? " and bills" : ""} use these. Earlier ones keep their own text.`}
      submitLabel="Save"
      onClose={() => form.busy || onClose()}
    >
      <TextField form={form} name="name" label="Name" required className="col-span-full" />
      <TextField form={form} name="address" label="Address" className="col-span-full" />
      <TextField form={form} name="area" label="Area" />
      <TextField form={form} name="pincode" label="Pincode" inputMode="numeric" />
      {withGstin && (
        <TextField
          form={form}
          name="gstin"
          label="GSTIN"
          hint="For a firm that wants its GSTIN on bills."
          autoCapitalize="characters"
          className="col-span-full"
        />
      )}
    </FormDialog>
  );
}

type Props = { customer: Customer; makesBills: boolean; timeZone: string };

export function DetailsSection({ customer, makesBills, timeZone }: Props): ReactElement {
  const [correcting, setCorrecting] = useState(false);
  const withGstin = makesBills || customer.gstin !== null;
  const facts = {
    Address: customer.address,
    Area: customer.area,
    Pincode: customer.pincode,
    ...(withGstin && { GSTIN: customer.gstin }),
    Added: formatDay(dayIn(timeZone, new Date(customer.createdAt))),
  };
  return (
    <Section
      title="Details"
      actions={
        <Button variant="outline" size="sm" onClick={() => setCorrecting(true)}>
          Correct details
        </Button>
      }
    >
      <dl className="grid grid-cols-[5rem_minmax(0,1fr)] gap-y-1 pt-1">
        {Object.entries(facts).map(([label, text]) => (
          <Fragment key={label}>
            <dt className="text-muted-foreground">{label}</dt>
            <dd className="wrap-anywhere">{text ?? "–"}</dd>
          </Fragment>
        ))}
      </dl>
      {correcting && (
        <CorrectDialog customer={customer} withGstin={withGstin} onClose={() => setCorrecting(false)} />
      )}
    </Section>
  );
}

"use client";

import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { toast } from "sonner";
import { copyText } from "@/components/client/copy-text";
import { send } from "@/components/client/send";
import { Field } from "@/components/fields/field";
import { useEntryForm } from "@/components/form/use-entry-form";
import { NarrowPage } from "@/components/shell/narrow-page";
import { PageHeader } from "@/components/shell/page-header";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import type { Business } from "@/lib/directory/business/business";
import { saveBusinessAction } from "./actions";

export function BusinessScreen({ business }: { business: Business }): ReactElement {
  const router = useRouter();
  const { errors, busy, formProps } = useEntryForm<"name" | "phone">(async (values) => {
    const outcome = await send(() => saveBusinessAction({ ...values, seen: business }));
    if (outcome.ok) {
      toast.success("Business details saved");
      router.refresh();
      return {};
    }
    if (!outcome.problem.fields) toast.error(outcome.problem.message);
    return outcome.problem.fields ?? {};
  });

  return (
    <NarrowPage className="max-w-xl">
      <PageHeader title="Business Details" description="Shown in the top bar and to customers" />
      <form {...formProps} className="flex flex-col gap-3 rounded-md border bg-card p-4">
        <Field key={business.name} label="Business Name" required error={errors.name}>
          {(control) => <Input {...control} name="name" defaultValue={business.name ?? ""} />}
        </Field>
        <Field
          key={`phone ${business.phone}`}
          label="Phone"
          error={errors.phone}
          hint="Customers are asked to call this number for help."
        >
          {(control) => <Input {...control} type="tel" name="phone" defaultValue={business.phone ?? ""} />}
        </Field>
        <Button type="submit" disabled={busy} className="md:self-start">
          Save
        </Button>
      </form>
      <section className="flex flex-col gap-2 rounded-md border bg-card p-4">
        <h2 className="font-medium">Booking page</h2>
        <p className="text-muted-foreground">
          Share its link with customers. What they book arrives under Call Requests.
        </p>
        <div className="flex gap-2">
          <Button
            variant="outline"
            onClick={() => copyText(`${location.origin}/book`, "Booking link copied")}
          >
            Copy booking link
          </Button>
          <Button asChild variant="ghost">
            <a href="/book" target="_blank" rel="noopener">
              Open
            </a>
          </Button>
        </div>
      </section>
    </NarrowPage>
  );
}

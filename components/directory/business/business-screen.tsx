"use client";

import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { toast } from "sonner";
import { copyText } from "@/components/client/copy-text";
import { Form, FormFailure } from "@/components/form/form";
import { TextField } from "@/components/form/form-field";
import { useForm } from "@/components/form/use-form";
import { NarrowPage } from "@/components/shell/narrow-page";
import { PageHeader } from "@/components/shell/page-header";
import { Button } from "@/components/ui/button";
import type { Business } from "@/lib/directory/business/business";
import { saveBusinessAction } from "./actions";

const FIELDS = ["name", "phone"] as const;

const valuesOf = ({ name, phone }: Business): Record<"name" | "phone", string> => ({
  name: name ?? "",
  phone: phone ?? "",
});

export function BusinessScreen({ business }: { business: Business }): ReactElement {
  const router = useRouter();
  const form = useForm({
    defaultValues: valuesOf(business),
    save: (values, _key, changes) =>
      saveBusinessAction({ ...values, unchanged: FIELDS.filter((field) => !(field in changes)) }),
    onSaved(saved): void {
      toast.success("Business details saved");
      form.reset(valuesOf(saved));
      router.refresh();
    },
  });

  return (
    <NarrowPage className="max-w-xl">
      <PageHeader title="Business Details" description="Shown in the top bar and to customers" />
      <Form form={form} className="flex flex-col gap-3 rounded-md border bg-card p-4">
        <TextField form={form} name="name" label="Business Name" required />
        <TextField
          form={form}
          name="phone"
          label="Phone"
          type="tel"
          hint="Customers are asked to call this number for help."
        />
        <Button type="submit" disabled={form.busy} className="md:self-start">
          Save
        </Button>
        <FormFailure form={form} />
      </Form>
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

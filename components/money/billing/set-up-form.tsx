"use client";

import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { toast } from "sonner";
import { Form, FormFailure } from "@/components/form/form";
import { dayRule, requiredText } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import type { LastSerials } from "@/lib/money/billing/numbers";
import type { Stored } from "@/lib/money/billing/save-billing";
import { financialYear } from "@/lib/money/billing/series";
import type { Day } from "@/lib/values/day";
import { saveBillingAction } from "./actions";
import { PaymentFields, PriceFields } from "./bill-fields";
import { LedgerFields, SeriesFields } from "./book-fields";
import { SellerFields } from "./seller-fields";
import { inputOf, isShown, valuesOf, withFlatPaths } from "./set-up-values";

type Props = { setUp: Stored; isFirst: boolean; serials: LastSerials; today: Day };

export function SetUpForm({ setUp, isFirst, serials, today }: Props): ReactElement {
  const router = useRouter();
  const year = financialYear(today);
  const form = useForm({
    defaultValues: valuesOf(setUp, year),
    rules: ({ scheme }) => ({
      legalName: requiredText(),
      address: requiredText(),
      startDay: dayRule,
      ...(isShown(scheme, "gstin") && { gstin: requiredText("Enter your GSTIN, or choose Unregistered") }),
    }),
    async save(values, _key, changes) {
      const outcome = await saveBillingAction(inputOf(values, changes, isFirst));
      return outcome.ok ? outcome : { ok: false, problem: withFlatPaths(outcome.problem) };
    },
    onSaved(saved): void {
      if (isFirst)
        toast.success("Billing is set up", { description: "Open a call to make its estimate or bill." });
      else toast.success("Billing set-up saved");
      form.reset(valuesOf(saved, year));
      router.refresh();
    },
    onRefused({ kind }): void {
      // A series has moved on since the page was loaded.
      if (kind === "conflict") router.refresh();
    },
  });
  return (
    <Form form={form} aria-label="Billing set-up" className="flex min-w-0 flex-col gap-3 **:scroll-mb-28">
      <SellerFields form={form} />
      <PaymentFields form={form} />
      <PriceFields form={form} today={today} />
      <SeriesFields form={form} year={year} serials={serials} />
      <LedgerFields form={form} />
      <div className="sticky bottom-0 z-10 flex flex-col gap-1 border-t bg-background py-2">
        <FormFailure form={form} />
        <div className="flex items-center gap-3">
          <Button type="submit" disabled={form.busy}>
            {isFirst ? "Start billing" : "Save"}
          </Button>
          <p className="text-muted-foreground text-xs">
            {isFirst && "All of this can be changed later. "}Changes leave issued bills as they are.
          </p>
        </div>
      </div>
    </Form>
  );
}

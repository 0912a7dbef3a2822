import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { useWatch } from "react-hook-form";
import { toast } from "sonner";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { PhoneInput } from "@/components/fields/phone-input";
import { RadioGroup } from "@/components/fields/radio-group";
import { Form, FormFailure } from "@/components/form/form";
import { FormField } from "@/components/form/form-field";
import { useForm } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogClose,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";
import { Skeleton } from "@/components/ui/skeleton";
import type { MergeSide } from "@/lib/care/profiles/merge-customers";
import type { Customer } from "@/lib/directory/customers/customer";
import { countOf } from "@/lib/values/text";
import { mergeCustomersAction } from "./actions";

type Sides = { own: MergeSide; other: MergeSide };

const holdings = ({ calls, contracts }: MergeSide): string =>
  [countOf(calls, "call"), ...(contracts > 0 ? [countOf(contracts, "contract")] : [])].join(" and ");

function Side({ side }: { side: MergeSide }): ReactElement {
  const { name, address, area, pincode, gstin } = side.customer ?? {};
  return (
    <span className="wrap-anywhere grid">
      <span className="font-medium">{name}</span>
      <span className="tabular-nums">
        {side.numbers.join(", ")} · {holdings(side)}
      </span>
      <span className="text-muted-foreground">
        {[address, area, pincode, gstin].filter(Boolean).join(", ")}
      </span>
    </span>
  );
}

function consequences({ own, other }: Sides): string {
  const both = [own, other];
  return [
    other.customer
      ? "Both records' calls, appliances, contracts and bills show on one page. Calls keep their own text."
      : `No customer has this number${other.calls + other.contracts > 0 ? `, but its ${holdings(other)} will show here` : ""}.`,
    both.some(({ customer }) => customer?.active === false) &&
      "One is deactivated, so all the numbers will be.",
    both.some(({ consent }) => consent && consent.state !== "agreed") &&
      "One has refused WhatsApp messages or offers, and that will cover all the numbers.",
    "You can separate the number again.",
  ]
    .filter(Boolean)
    .join(" ");
}

export function MergeDialog({
  customer,
  onClose,
}: {
  customer: Customer;
  onClose: () => void;
}): ReactElement {
  const router = useRouter();
  const [chosen, choose] = useState<keyof Sides>("own");
  const form = useForm({
    defaultValues: { mobile: "" },
    save: ({ mobile: typed }, key) =>
      mergeCustomersAction(
        chosen === "other" && sides?.other.customer
          ? { id: sides.other.customer.id, mobile: customer.mobile }
          : { id: customer.id, mobile: sides?.other.numbers[0] ?? typed },
        key,
      ),
    onSaved(): void {
      toast.success(sides?.other.customer ? "Customers merged" : "Number added");
      router.refresh();
      onClose();
    },
    leaves: true,
  });
  const mobile: string = useWatch({ control: form.control, name: "mobile" });
  const isWhole = mobile.length === 10;
  const preview = useScreenQuery("previewCustomerMerge", isWhole ? { id: customer.id, mobile } : null);
  const sides: Sides | undefined = preview.data;
  return (
    <Dialog open onOpenChange={() => form.busy || onClose()}>
      <DialogContent>
        <DialogHeader>
          <DialogTitle>Add a number, or merge</DialogTitle>
          <DialogDescription>
            If the number has a record of its own, the two become one customer.
          </DialogDescription>
        </DialogHeader>
        <Form form={form} guard={false} className="grid gap-3">
          <FormField form={form} name="mobile" label="Their other number" required>
            {(control) => <PhoneInput {...control} />}
          </FormField>
          {preview.error && !sides && (
            <p role="alert" className="text-danger">
              {preview.error.message}
            </p>
          )}
          {preview.isLoading && <Skeleton className="h-16" />}
          {sides?.other.customer && (
            <RadioGroup
              stacked
              legend="Keep the details and main number of"
              options={(["own", "other"] as const).map((value) => ({
                value,
                label: <Side side={sides[value]} />,
              }))}
              value={chosen}
              onChange={choose}
            />
          )}
          {sides && (
            <p role="status" className="rounded-md bg-muted px-3 py-2">
              {consequences(sides)}
            </p>
          )}
          <FormFailure form={form} />
          <DialogFooter>
            <DialogClose asChild>
              <Button variant="outline">Cancel</Button>
            </DialogClose>
            <Button type="submit" disabled={form.busy || !sides}>
              {sides?.other.customer ? "Merge" : "Add number"}
            </Button>
          </DialogFooter>
        </Form>
      </DialogContent>
    </Dialog>
  );
}

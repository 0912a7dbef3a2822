import type { ReactElement } from "react";
import { toast } from "sonner";
import { DayInput } from "@/components/fields/day-input";
import { Form, FormFailure } from "@/components/form/form";
import { FormField, TextField } from "@/components/form/form-field";
import { dayRule } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import { describeLines } from "@/components/service/calls/parts/deeds";
import { nameLine } from "@/components/service/calls/parts/line-facts";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
  PinnedDialogFooter,
} from "@/components/ui/dialog";
import { Spinner } from "@/components/ui/spinner";
import { type PartLine, supplierOf } from "@/lib/stock/lines/line";
import type { Day } from "@/lib/values/day";
import { orderLinesAction } from "./actions";

type Values = { orderNumber: string; expectedDay: string };

type OrderDialogProps = { lines: PartLine[]; today: Day; onChanged: () => unknown; onClose: () => void };

/** Records an order that was placed with the brand, or corrects one. */
export function OrderDialog({ lines, today, onChanged, onClose }: OrderDialogProps): ReactElement {
  const [first] = lines;
  const correcting = first?.state === "ordered";
  const form = useForm<Values, unknown>({
    defaultValues: { orderNumber: first?.orderNumber ?? "", expectedDay: first?.expectedDay ?? "" },
    rules: () => ({ expectedDay: dayRule }),
    save: (values, key) => orderLinesAction({ ...values, ids: lines.map(({ id }) => id), correcting }, key),
    leaves: true,
    onSaved(): void {
      toast.success(correcting ? "The order is changed" : `Ordered ${describeLines(lines)}`);
      onChanged();
      onClose();
    },
    onRefused: ({ kind }) => kind !== "unavailable" && onChanged(),
  });
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent>
        <DialogHeader>
          <DialogTitle>
            {correcting ? "Change the order" : `Order from ${first && supplierOf(first)}`}
          </DialogTitle>
          <DialogDescription>Note here the order that you placed with the brand.</DialogDescription>
        </DialogHeader>
        <Form form={form} className="flex flex-col gap-4">
          <div className="grid gap-3 sm:grid-cols-2">
            <TextField form={form} name="orderNumber" label="Brand's order number" />
            <FormField
              form={form}
              name="expectedDay"
              label="Expected on"
              hint="After this day it shows as late."
            >
              {(control, refuse) => <DayInput {...control} today={today} onUnreadable={refuse} />}
            </FormField>
          </div>
          <ul className="wrap-anywhere rounded-md bg-muted px-3 py-2">
            {lines.map((line) => (
              <li key={line.id}>{nameLine(line)}</li>
            ))}
          </ul>
          <FormFailure form={form} />
          <PinnedDialogFooter>
            <Button variant="outline" onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" aria-disabled={form.sending}>
              {form.sending && <Spinner />}
              {correcting ? "Save" : "Mark as ordered"}
            </Button>
          </PinnedDialogFooter>
        </Form>
      </DialogContent>
    </Dialog>
  );
}

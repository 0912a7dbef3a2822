import { type ReactElement, useState } from "react";
import { PhoneInput } from "@/components/fields/phone-input";
import { Form, FormFailure } from "@/components/form/form";
import { FormField, TextField } from "@/components/form/form-field";
import { useForm } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";
import type { NewEngineer, Slip } from "@/lib/transfer/engineers/roster";
import type { Outcome } from "@/lib/web/action";
import { addEngineersAction } from "./actions";
import { SlipsDialog } from "./slips-dialog";

const TAKEN =
  "An engineer already has this mobile. If it is the same person, close this and pick them from the list.";

async function addOne(engineer: NewEngineer): Promise<Outcome<Slip[]>> {
  const outcome = await addEngineersAction([engineer]);
  if (!outcome.ok || outcome.data.length > 0) return outcome;
  return { ok: false, problem: { kind: "conflict", message: TAKEN, fields: { phone: TAKEN } } };
}

type Props = { name: string; onAdded: (phone: string) => void; onClose: () => void };

/** For an engineer whom a file of calls names. */
export function AddEngineerDialog({ name, onAdded, onClose }: Props): ReactElement {
  const [slips, setSlips] = useState<Slip[]>();
  const form = useForm({
    defaultValues: { name, phone: "" },
    save: (values) => addOne({ ...values, city: null }),
    onSaved(added, { phone }): void {
      setSlips(added);
      onAdded(phone);
    },
  });
  if (slips) {
    const run = { asked: 1, answered: 1, slips, ended: true };
    return <SlipsDialog run={run} forTheRest="" onClose={onClose} />;
  }
  return (
    <Dialog open onOpenChange={onClose}>
      {/* An import may be started from the call form, which must not hear this one's submit. */}
      <DialogContent className="max-w-sm" onSubmit={(event) => event.stopPropagation()}>
        <DialogHeader>
          <DialogTitle>Add engineer</DialogTitle>
          <DialogDescription>The engineer stays even if the import is cancelled.</DialogDescription>
        </DialogHeader>
        <Form form={form} guard={false} className="flex flex-col gap-3">
          <TextField form={form} name="name" label="Engineer Name" required />
          <FormField form={form} name="phone" label="Engineer Mobile Number" required>
            {(control) => <PhoneInput {...control} autoComplete="off" placeholder="10 digits" />}
          </FormField>
          <FormFailure form={form} />
          <DialogFooter>
            <Button type="submit" disabled={form.busy}>
              Add engineer
            </Button>
          </DialogFooter>
        </Form>
      </DialogContent>
    </Dialog>
  );
}

import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";
import type { FieldConflict } from "@/lib/service/calls/call";
import { fieldInfo } from "@/lib/service/calls/fields";
import { formatInstant } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { fieldLabel } from "../view/field-text";
import { type FormSetup, useFormSetup } from "./form-context";
import { type FormField, type FormValues, readField } from "./form-values";

type ConflictDialogProps = {
  editor: string;
  conflicts: FieldConflict[];
  mine: FormValues;
  /** Gets what the call now holds in each disputed field, and the fields where the user gave way. */
  onResolve: (theirs: Partial<FormValues>, yielded: FormField[]) => void;
  onClose: () => void;
};

function display(field: FormField, typed: string, { choices, timeZone }: FormSetup): string {
  const info = fieldInfo(field);
  const { text, error } = readField(field, typed);
  if (text === "") return "(empty)";
  if (info.kind === "money" && !error) return formatRupees(text);
  if (info.kind === "instant" && !error) return formatInstant(text, timeZone);
  if (info.kind !== "master") return text;
  return choices[info.master].find(({ id }) => String(id) === text)?.name ?? "The one you just added";
}

export function ConflictDialog({
  editor,
  conflicts,
  mine,
  onResolve,
  onClose,
}: ConflictDialogProps): ReactElement {
  const setup = useFormSetup();
  const [kept, setKept] = useState<Partial<Record<FormField, string>>>({});
  const disputes = conflicts.map(({ field, theirs, theirsName }) => ({
    field: field as FormField,
    theirs: String(theirs ?? ""),
    theirsName,
  }));

  function resolve(): void {
    onResolve(
      Object.fromEntries(disputes.map(({ field, theirs }) => [field, theirs])),
      disputes.map(({ field }) => field).filter((field) => kept[field] === "theirs"),
    );
  }

  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent className="max-w-xl">
        <DialogHeader>
          <DialogTitle>{editor} changed this call while you were editing it</DialogTitle>
          <DialogDescription>
            Choose the value to keep. Your other changes are saved along with it.
          </DialogDescription>
        </DialogHeader>
        {disputes.map(({ field, theirs, theirsName }) => (
          <fieldset key={field} className="grid gap-2 sm:grid-cols-2">
            <legend className="mb-1 font-medium">{fieldLabel(field, setup.role)}</legend>
            {[
              { side: "mine", title: "Yours", text: display(field, mine[field], setup) },
              { side: "theirs", title: "Theirs", text: theirsName ?? display(field, theirs, setup) },
            ].map(({ side, title, text }) => (
              <label
                key={side}
                className="flex cursor-pointer items-start gap-2.5 rounded-md border border-input p-2.5 has-checked:border-primary has-checked:bg-primary-tint"
              >
                <input
                  type="radio"
                  name={field}
                  checked={kept[field] === side}
                  onChange={() => setKept({ ...kept, [field]: side })}
                  className="mt-0.5 accent-primary"
                />
                <span className="wrap-anywhere whitespace-pre-wrap">
                  <span className="block text-muted-foreground text-xs">{title}</span>
                  {text}
                </span>
              </label>
            ))}
          </fieldset>
        ))}
        <DialogFooter>
          <Button variant="outline" onClick={onClose}>
            Keep editing
          </Button>
          <Button disabled={disputes.some(({ field }) => !kept[field])} onClick={resolve}>
            Save
          </Button>
        </DialogFooter>
      </DialogContent>
    </Dialog>
  );
}

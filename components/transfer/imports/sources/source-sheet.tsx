import { X } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactElement, ReactNode } from "react";
import { toast } from "sonner";
import { useDesk } from "@/components/client/desk-context";
import { useChange } from "@/components/client/use-change";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Form, FormFailure } from "@/components/form/form";
import { TextField } from "@/components/form/form-field";
import { useForm } from "@/components/form/use-form";
import { IconAction } from "@/components/table/icon-action";
import { Button } from "@/components/ui/button";
import { Sheet, SheetContent, SheetDescription, SheetHeader, SheetTitle } from "@/components/ui/sheet";
import { MASTER_TITLES } from "@/lib/directory/masters/master";
import { hasDuty } from "@/lib/platform/access/duties";
import { CALL_FIELDS } from "@/lib/service/calls/fields";
import { FILL_IN_FIELDS } from "@/lib/transfer/imports/choices";
import type { Source } from "@/lib/transfer/imports/sources/source";
import { ACTUAL_OPTIONS, DATE_ORDERS, KNOWN_CALLS, Picker, Tick } from "../controls";
import { FillInPicker } from "../preview/absent-fields";
import { ColumnList } from "../preview/columns";
import { TargetPicker } from "../target-picker";
import { correctSourceAction } from "./actions";

type Correction = Omit<Parameters<typeof correctSourceAction>[0], "id">;

function NameForm({ source: { id, name } }: { source: Source }): ReactElement {
  const router = useRouter();
  const form = useForm({
    defaultValues: { name },
    save: (values) => correctSourceAction({ id, ...values }),
    onSaved(_result, values): void {
      toast.success("Source renamed");
      form.reset(values);
      router.refresh();
    },
  });
  return (
    <Form form={form} aria-label="Rename the source" className="grid grid-cols-[1fr_auto] gap-x-2">
      <TextField form={form} name="name" label="Name" required />
      <Button type="submit" variant="outline" className="mt-6" disabled={form.busy}>
        Rename
      </Button>
      <FormFailure form={form} />
    </Form>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title} className="space-y-2">
      <h3 className="font-medium">{title}</h3>
      {children}
    </section>
  );
}

export function SourceSheet({ source, onClose }: { source: Source; onClose: () => void }): ReactElement {
  const { id, name, columns, choices } = source;
  const [change] = useChange();
  const { data: words, error, mutate } = useScreenQuery("listSourceValues", { id });
  const asksActual = hasDuty(useDesk(), "cash") && columns.some(({ field }) => field === "actualReceive");
  const given = FILL_IN_FIELDS.filter(
    (field) => choices.fillIns?.[field] || !columns.some((column) => column.field === field),
  );

  function correct(correction: Correction): void {
    change(
      () => correctSourceAction({ id, ...correction }),
      () => {
        toast.success("Source corrected");
        void mutate();
      },
    );
  }

  return (
    <Sheet open onOpenChange={onClose}>
      <SheetContent>
        <SheetHeader>
          <SheetTitle className="wrap-anywhere">{name}</SheetTitle>
          <SheetDescription>Each correction is saved at once, and holds from its next file.</SheetDescription>
        </SheetHeader>
        <div className="space-y-5 overflow-y-auto px-5 py-4">
          <NameForm source={source} />
          <Part title="Reading">
            <Picker
              label="Known calls"
              options={KNOWN_CALLS}
              value={choices.update === false ? "skip" : "update"}
              onChange={(picked) => correct({ options: { update: picked === "update" } })}
            />
            <Picker
              label="Date order"
              options={DATE_ORDERS}
              value={choices.dateOrder ?? "dayFirst"}
              onChange={(dateOrder) => correct({ options: { dateOrder } })}
            />
            {asksActual && (
              <Picker
                label="Actual Receive"
                options={ACTUAL_OPTIONS}
                value={choices.actualHolds ?? null}
                onChange={(actualHolds) => correct({ options: { actualHolds } })}
              />
            )}
            <Tick
              checked={choices.skipHidden ?? false}
              onChange={(skipHidden) => correct({ options: { skipHidden } })}
            >
              Leave out hidden rows
            </Tick>
          </Part>
          {given.length > 0 && (
            <Part title="Given to every new call">
              {given.map((field) => (
                <div key={field} className="grid grid-cols-2 items-center gap-3">
                  {CALL_FIELDS[field].label}
                  <FillInPicker
                    field={field}
                    value={choices.fillIns?.[field] ?? null}
                    onChange={(value) => correct({ fillIn: { field, value } })}
                  />
                </div>
              ))}
            </Part>
          )}
          <Part title="Words">
            {error && <p className="text-danger">{error.message}</p>}
            {words?.length === 0 && (
              <p className="text-muted-foreground">Its files use only your own names.</p>
            )}
            {words?.map((word) => (
              <div
                key={`${word.kind} ${word.written}`}
                className="grid grid-cols-[1fr_2fr] items-center gap-3"
              >
                <div>
                  <div className="wrap-anywhere">{word.written}</div>
                  <div className="text-muted-foreground text-xs">{MASTER_TITLES[word.kind]}</div>
                </div>
                <div className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-1">
                  <TargetPicker value={word} onChange={(target) => correct({ value: { ...word, target } })} />
                  <IconAction
                    label={`Forget ${word.written}`}
                    icon={X}
                    onClick={() => correct({ value: { ...word, target: "" } })}
                  />
                </div>
              </div>
            ))}
          </Part>
          <Part title="Columns">
            <ColumnList columns={columns} onMatch={(key, field) => correct({ column: { key, field } })} />
          </Part>
        </div>
      </SheetContent>
    </Sheet>
  );
}

import { type ReactElement, useEffect, useRef } from "react";
import { toast } from "sonner";
import type { ComboboxOption } from "@/components/fields/combobox-options";
import { DayInput } from "@/components/fields/day-input";
import { Form, FormFailure } from "@/components/form/form";
import { FormField } from "@/components/form/form-field";
import { dayRule } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
  PinnedDialogFooter,
} from "@/components/ui/dialog";
import { Progress } from "@/components/ui/progress";
import type { Day } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { commitPayoutAction } from "./actions";
import { Findings } from "./findings";
import { ReadingFields } from "./reading-fields";
import { usePayoutImport } from "./use-payout-import";

export type PayoutDialogProps = {
  file: File;
  brands: ComboboxOption<number>[];
  today: Day;
  onImported: (id: number) => void;
  onClose: () => void;
};

export function PayoutDialog({ file, brands, today, onImported, onClose }: PayoutDialogProps): ReactElement {
  const importing = usePayoutImport(file);
  const { proposal, preview, toCommit, failed, percent, brandId } = importing;
  const content = useRef<HTMLDivElement>(null);
  const confirm = useRef<HTMLButtonElement>(null);
  const suggestedStart = preview?.suggestedStart;
  const fresh = preview ? preview.figures.total.lines - preview.figures.repeated.lines : 0;

  const form = useForm({
    defaultValues: { startDay: "" },
    rules: () => ({ startDay: dayRule }),
    save: async ({ startDay }) =>
      toCommit
        ? commitPayoutAction({ ...toCommit, startDay: startDay || undefined })
        : {
            ok: false as const,
            problem: { kind: "invalid" as const, message: "Wait for the preview, then import." },
          },
    onSaved({ id, repeated }): void {
      if (repeated) toast.info("This payout was already recorded, so nothing was added twice.");
      else toast.success(`Imported ${countOf(fresh, "line")}`);
      onImported(id);
      onClose();
    },
  });

  const { reset } = form;
  useEffect(
    () => reset({ startDay: suggestedStart ?? "" }, { keepDirtyValues: true }),
    [reset, suggestedStart],
  );
  // A known source's file then takes only Enter. Focus is not taken from someone who has begun to change things.
  useEffect(() => {
    if (toCommit && document.activeElement === content.current) confirm.current?.focus();
  }, [toCommit]);

  const needsBrand = proposal && !brandId;
  return (
    <Dialog open onOpenChange={() => form.sending || onClose()}>
      <DialogContent
        ref={content}
        className="max-w-4xl"
        onInteractOutside={(event) => event.preventDefault()}
        onOpenAutoFocus={(event) => {
          event.preventDefault();
          content.current?.focus();
        }}
      >
        <DialogHeader>
          <DialogTitle>Payout preview</DialogTitle>
          <DialogDescription className="wrap-anywhere">
            {file.name}
            {proposal?.source && `. Read as the last file from ${proposal.source} was.`}
            {proposal &&
              !proposal.source &&
              ". How to read it is a guess: check the working. Your answers are remembered."}
          </DialogDescription>
        </DialogHeader>
        {!preview && !failed && !needsBrand && (
          <Progress aria-label="Reading the file" value={percent || null} />
        )}
        {preview && !failed && <Findings importing={importing} preview={preview} />}
        <Form form={form} guard={false} className="flex flex-col gap-2 empty:hidden">
          {suggestedStart && (
            <FormField
              form={form}
              name="startDay"
              label="Claims count from"
              hint="This brand's calls with an earlier GD Date are history, and never a debt. You can change the day later."
              className="[&_div:has(>input)]:md:max-w-40"
            >
              {(control, refuse) => <DayInput {...control} onUnreadable={refuse} today={today} />}
            </FormField>
          )}
        </Form>
        <ReadingFields importing={importing} brands={brands} />
        <PinnedDialogFooter>
          <div className="w-full empty:hidden">
            <FormFailure form={form} />
          </div>
          <p
            role="status"
            className={`wrap-anywhere self-center max-md:not-empty:w-full md:flex-1 ${failed ? "text-danger" : "text-muted-foreground"}`}
          >
            {failed?.failure ??
              (needsBrand ? "Choose the brand whose file this is." : !toCommit && "Reading the file…")}
          </p>
          <Button variant="outline" disabled={form.sending} onClick={onClose}>
            Cancel
          </Button>
          <Button
            ref={confirm}
            disabled={!(toCommit || failed) || form.sending}
            onClick={failed?.retry ?? form.submit}
          >
            {failed
              ? "Try again"
              : !preview
                ? "Import"
                : fresh > 0
                  ? `Import ${countOf(fresh, "line")}`
                  : "Show the earlier file"}
          </Button>
        </PinnedDialogFooter>
      </DialogContent>
    </Dialog>
  );
}

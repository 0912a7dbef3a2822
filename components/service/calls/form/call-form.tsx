"use client";

import { History } from "lucide-react";
import { type FormEvent, type ReactElement, type ReactNode, useState } from "react";
import { FormProvider, useForm } from "react-hook-form";
import { useUploads } from "@/components/client/use-uploads";
import { LeaveGuard } from "@/components/form/leave-guard";
import { useSaveShortcut } from "@/components/form/use-save-shortcut";
import { Button } from "@/components/ui/button";
import { ConflictDialog } from "./conflict-dialog";
import { DetailFields } from "./detail-fields";
import { type FormSetup, FormSetupContext } from "./form-context";
import { FormFooter } from "./form-footer";
import { type FormField, type FormValues, toFormValues } from "./form-values";
import { PartTwoFields } from "./part-two-fields";
import { RequestNotice } from "./request-notice";
import { ServiceImages } from "./service-images";
import { useDraft } from "./use-draft";
import { useSave } from "./use-save";

function startingValues({ call, conversion, choices, openedOn }: FormSetup): FormValues {
  const open = choices.jobStatus.find(({ meaning, active }) => meaning === "open" && active);
  return toFormValues(call ?? { callDate: openedOn, jobStatusId: open?.id, ...conversion?.prefill });
}

/** The one form behind add, duplicate, edit and Part II. `children` head the page. */
export function CallForm({ setup, children }: { setup: FormSetup; children: ReactNode }): ReactElement {
  const [fresh] = useState(() => startingValues(setup));
  const form = useForm<FormValues>({ defaultValues: fresh });
  const draft = useDraft(form, fresh, setup);
  const uploader = useUploads({
    backEnd: setup.backEnd,
    purpose: "call",
    onUploaded: (file) => {
      const { added, removed } = draft.basis().media;
      draft.rebase({ media: { added: [...added, file], removed } });
    },
  });
  const { state, refusal, save, dismiss } = useSave(form, draft, uploader, setup);
  useSaveShortcut(save);

  function submit(event: FormEvent): void {
    event.preventDefault();
    save();
  }

  function startAgain(): void {
    uploader.clear();
    draft.startAgain();
  }

  function saveAnyway(): void {
    draft.rebase({ confirmedMobile: form.getValues("contactNumber") });
    save();
  }

  function saveApart(): void {
    draft.rebase({ apartFromRequest: true });
    save();
  }

  function resolveConflicts(theirs: Partial<FormValues>, yielded: FormField[]): void {
    for (const field of yielded) form.setValue(field, theirs[field] ?? "");
    draft.rebase({ loaded: { ...draft.basis().loaded, ...theirs } });
    save();
  }

  return (
    <FormSetupContext value={setup}>
      <FormProvider {...form}>
        <div className="mx-auto flex w-full max-w-4xl flex-col gap-3 px-4 pt-4 md:px-6">
          {children}
          {setup.conversion?.obstacle && refusal?.reason !== "requestDecided" && (
            <RequestNotice {...setup.conversion.obstacle} />
          )}
          {draft.restored && (
            <div className="flex items-center gap-2 rounded-md bg-warning-tint py-1 pr-1 pl-3 text-warning">
              <History className="size-4 shrink-0" />
              <p role="status" className="flex-1">
                Your unsaved changes have been put back.
              </p>
              <Button variant="outline" size="sm" className="text-foreground" onClick={startAgain}>
                Start again
              </Button>
            </div>
          )}
        </div>
        <form noValidate autoComplete="off" onSubmit={submit} className="flex flex-1 flex-col">
          <fieldset disabled={!draft.ready} className="flex min-w-0 flex-1 flex-col">
            {/* The scroll margin keeps a focused field, its label and its error clear of the footer. */}
            <div className="mx-auto flex w-full max-w-4xl flex-col gap-3 px-4 pt-3 pb-6 **:scroll-mt-10 **:scroll-mb-36 md:px-6">
              {setup.kind !== "partTwo" && <DetailFields refusal={refusal} onSaveAnyway={saveAnyway} />}
              {setup.kind !== "partTwo" && <ServiceImages draft={draft} uploader={uploader} state={state} />}
              {setup.kind !== "add" && setup.role === "admin" && (
                <PartTwoFields alone={setup.kind === "partTwo"} />
              )}
            </div>
            <FormFooter state={state} onSaveApart={saveApart} />
          </fieldset>
        </form>
        {refusal?.reason === "editedMeanwhile" && (
          <ConflictDialog
            editor={refusal.editor}
            conflicts={refusal.conflicts}
            mine={form.getValues()}
            onResolve={resolveConflicts}
            onClose={dismiss}
          />
        )}
        <LeaveGuard
          hasChanges={() => draft.hasChanges() || uploader.status() !== "idle"}
          onDiscard={draft.close}
        />
      </FormProvider>
    </FormSetupContext>
  );
}

"use client";

import { History } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Form } from "@/components/form/form";
import { savedBefore } from "@/components/form/save-key";
import { Button } from "@/components/ui/button";
import type { Call, SaveRefusalDetail } from "@/lib/service/calls/call";
import { ConflictDialog } from "./conflict-dialog";
import { DetailFields } from "./detail-fields";
import { type FormSetup, FormSetupContext } from "./form-context";
import { FormFooter } from "./form-footer";
import type { FormField, FormValues } from "./form-values";
import { PartTwoFields } from "./part-two-fields";
import { type Answer, answerOnTopOf, type PaymentQuestion, standingAnswer } from "./payment-answer";
import { PaymentQuestionDialog } from "./payment-question";
import { PlaceAndTimeFields } from "./place-and-time-fields";
import { ReportFields } from "./report-fields";
import { RequestNotice } from "./request-notice";
import { SavedBeforeDialog } from "./saved-before-dialog";
import { editOf } from "./send-call";
import { ServiceImages } from "./service-images";
import { useCallSave } from "./use-call-save";
import type { Basis } from "./use-draft";

/** The one form behind add, duplicate, edit and Part II. `children` head the page. */
export function CallForm({ setup, children }: { setup: FormSetup; children: ReactNode }): ReactElement {
  const { form, draft, uploader, success } = useCallSave(setup);
  const refusal = form.problem?.detail as SaveRefusalDetail | undefined;
  const question = form.problem?.detail as PaymentQuestion | undefined;
  const answer = standingAnswer(form.getValues("collected"), draft.basis());
  const saved = savedBefore<Call>(form.problem)?.first;

  /** The user has answered a refusal. */
  function saveWith(decided: Partial<Basis>): void {
    draft.rebase(decided);
    form.submit();
  }

  function startAgain(): void {
    uploader.clear();
    draft.startAgain();
  }

  function resolveConflicts(theirs: Partial<FormValues>, yielded: FormField[]): void {
    for (const field of yielded) form.setValue(field, theirs[field] ?? "");
    if (yielded.includes("actualReceive")) form.setValue("actualKind", "");
    const loaded = { ...draft.basis().loaded, ...theirs };
    const kept = yielded.includes("collected") ? undefined : answer;
    const next = theirs.collected === undefined ? kept : answerOnTopOf(theirs.collected, kept);
    if (next) form.setValue("collected", next.total);
    saveWith({ loaded, answer: next });
  }

  function answerQuestion(given: Answer): void {
    form.setValue("collected", Number(given.total) === 0 ? "" : given.total);
    saveWith({ loaded: { ...draft.basis().loaded, collected: given.from }, answer: given });
  }

  return (
    <FormSetupContext value={setup}>
      <div className="mx-auto flex w-full max-w-4xl flex-col gap-3 px-3 pt-3 md:px-6">
        {children}
        {setup.conversion?.obstacle && refusal?.reason !== "requestDecided" && (
          <RequestNotice {...setup.conversion.obstacle} />
        )}
        {setup.conversion?.asksToCancel && (
          <RequestNotice message="The customer has asked to cancel this request." call={null} />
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
      <Form
        form={form}
        guard={{
          hasChanges: () => draft.hasChanges() || uploader.status() !== "idle",
          onDiscard: draft.close,
        }}
        autoComplete="off"
        className="flex flex-1 flex-col"
      >
        <fieldset disabled={!draft.ready} className="flex min-w-0 flex-1 flex-col">
          {/* The scroll margin keeps a focused field, its label and its error clear of the footer. */}
          <div className="mx-auto flex w-full max-w-4xl flex-col gap-3 px-3 pt-3 pb-6 **:scroll-mt-10 **:scroll-mb-36 md:px-6">
            {setup.kind !== "partTwo" && (
              <DetailFields
                draft={draft}
                refusal={refusal}
                onSaveAnyway={() => saveWith({ confirmedMobile: form.getValues("contactNumber") })}
              />
            )}
            {setup.kind !== "partTwo" && <ServiceImages draft={draft} uploader={uploader} />}
            {setup.kind !== "partTwo" && <PlaceAndTimeFields />}
            {setup.kind !== "partTwo" && <ReportFields />}
            {setup.kind !== "add" && setup.withPartTwo && (
              <PartTwoFields draft={draft} alone={setup.kind === "partTwo"} />
            )}
          </div>
          <FormFooter
            uploading={uploader.status() === "busy"}
            success={success}
            onSaveApart={() => saveWith({ apartFromRequest: true })}
          />
        </fieldset>
      </Form>
      {refusal?.reason === "editedMeanwhile" && (
        <ConflictDialog
          editor={refusal.editor}
          conflicts={refusal.conflicts}
          mine={form.getValues()}
          answer={answer}
          onResolve={resolveConflicts}
          onClose={form.dismiss}
        />
      )}
      {question?.reason === "paymentOrCorrection" && (
        <PaymentQuestionDialog
          question={question}
          engineer={
            setup.choices.engineer.find(({ id }) => String(id) === form.getValues("engineerId"))?.name
          }
          onAnswer={answerQuestion}
          onClose={form.dismiss}
        />
      )}
      {saved && (
        <SavedBeforeDialog
          saved={saved}
          typed={form.getValues()}
          onUpdate={() => saveWith(editOf(saved, form.getValues(), draft.basis()))}
          onAddAnother={() => saveWith({ sent: undefined })}
          onClose={form.dismiss}
        />
      )}
    </FormSetupContext>
  );
}

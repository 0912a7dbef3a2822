import { Fragment, type ReactElement, type ReactNode, useState } from "react";
import { jobPath } from "@/components/client/engineer-paths";
import { ConfirmButton } from "@/components/field/phone-ui/confirm-button";
import { keep } from "@/components/field/phone-ui/keep";
import { goBack, ignoreSecondTap } from "@/components/field/phone-ui/navigation";
import { photosOf } from "@/components/field/phone-ui/photo-grid";
import type { Shown } from "@/components/field/phone-ui/shown";
import { SignaturePad } from "@/components/field/phone-ui/signature-pad";
import { NOTICE } from "@/components/field/phone-ui/styles";
import { statusesFor } from "@/lib/field/engineer-jobs/actions-offered";
import type { Job } from "@/lib/field/engineer-jobs/job";
import { standingOf } from "@/lib/field/phone-bills/with-unsent-bills";
import { askDeeds, doubtsAboutParts, fitDeeds, partErrors } from "@/lib/field/phone-parts/typed-parts";
import { bagOf, linesOf } from "@/lib/field/phone-parts/with-unsent-parts";
import { closeForm, type FormDeed } from "@/lib/field/phone-queue/close-form";
import { deedsIn, doubtsAbout, errorsIn } from "@/lib/field/phone-queue/read-form";
import { isEmpty } from "@/lib/field/phone-queue/typed";
import { addDays, formatInstant } from "@/lib/values/day";
import { AskedParts } from "./asked-parts";
import { Choices } from "./choices";
import { FittedParts } from "./fitted-parts";
import { type Part, partsInUse, purposeOf } from "./form-parts";
import { NextVisitFields, nextVisitError } from "./next-visit";
import { useOfferedPayment } from "./offered-payment";
import { PaymentFields, paymentsInWords } from "./payment-fields";
import { PhotoPicker } from "./photo-picker";
import { ReportField } from "./report-field";
import { SaveBar } from "./save-bar";
import { FieldError, TextField } from "./text-field";
import { useRefusals } from "./use-refusals";
import { useTyped } from "./use-typed";

export function JobForm({ job, action, ...shown }: Shown & { job: Job; action: string }): ReactElement {
  const { list, queue } = shown;
  const { title, parts, step, status } = purposeOf(action, list);
  const [typed, change] = useTyped(shown, job, action);
  const replaced = useOfferedPayment(job.id, typed, change);
  const statuses = step ? statusesFor(list, step) : [];
  const { id: jobStatusId } = statuses.find(({ id }) => id === typed.jobStatusId) ?? statuses[0] ?? {};
  const usualNext = { day: step === "comeAgain" ? addDays(list.today, 1) : undefined, slot: null };
  const next = (parts.includes("nextVisit") && typed.next) || usualNext;
  const [adding, setAdding] = useState(0);

  const photos = photosOf(job, queue);
  const hasNewPhotos = photos.some(({ inForm }) => inForm);
  const [shownParts] = useState(() => [...new Set([...parts, ...partsInUse(typed, hasNewPhotos)])]);
  const lines = linesOf(list, queue, job);
  const balance = job.bills && standingOf({ ...job, bills: job.bills }, queue).balance;
  const found = {
    ...errorsIn(job, typed, step, photos.length),
    ...partErrors(lines, typed, {
      mayAsk: step === "needsPart" || action === "ask",
      finishes: step === "done" && parts.includes("fitted"),
    }),
  };
  const dayError = nextVisitError(next, list.today, formatInstant(shown.now, list.timeZone).slice(-5));
  const { form, wasRefused, check } = useRefusals(Object.keys(found).length === 0 && !dayError);
  const errors = wasRefused ? found : {};

  async function save(): Promise<boolean> {
    const deeds: FormDeed[] = [...deedsIn(typed), ...fitDeeds(typed)];
    const reason = (parts.includes("reason") && typed.reason.trim()) || undefined;
    if (step) deeds.push({ kind: "step", step, jobStatusId, reason, ...(next.day && next) });
    if (status) deeds.push({ kind: "status", jobStatusId: status.id, name: status.name });
    deeds.push(...askDeeds(typed));
    const stored = shown.forms.find((each) => each.job.id === job.id);
    const isKept = await keep(async (tx) => {
      const kept = await tx.objectStore("forms").get([list.engineer.id, job.id]);
      // Else another tab has just saved this very form.
      if (!stored || (kept && kept.closed !== stored.revision)) await closeForm(tx, list, job, deeds);
    });
    if (isKept) ignoreSecondTap();
    if (isKept && (step || status || !list.jobs.includes(job))) goBack(jobPath(), 2);
    else if (isKept) goBack(jobPath(job.id));
    return isKept;
  }

  function onAdding(work: Promise<void>): void {
    change({});
    setAdding((count) => count + 1);
    work.then(() => setAdding((count) => count - 1));
  }

  function render(part: Part): ReactNode {
    const props = { job, typed, errors, change };
    switch (part) {
      case "reason":
        return (
          <TextField
            kind="words"
            label="Reason"
            value={typed.reason}
            error={errors.reason}
            onChange={(reason) => change({ reason })}
          />
        );
      case "nextVisit":
        return (
          <NextVisitFields
            value={next}
            today={list.today}
            error={wasRefused ? dayError : undefined}
            onChange={(picked) => change({ next: picked })}
          />
        );
      case "payments":
        return <PaymentFields {...props} queue={queue} />;
      case "asked":
        return <AskedParts {...props} {...{ list, queue, onAdding }} />;
      case "fitted":
        return <FittedParts {...props} {...{ list, queue }} />;
      case "photos":
        return <PhotoPicker {...{ list, queue, job, onAdding }} error={errors.photo} />;
      case "signature":
        return (
          <div className="flex flex-col gap-2">
            <h3 className="font-semibold">
              Customer's signature
              {job.signed ? " (already taken)" : job.requires.includes("signature") && " (needed to finish)"}
            </h3>
            <SignaturePad strokes={typed.strokes} onChange={(strokes) => change({ strokes })} />
            <FieldError>{errors.signature}</FieldError>
          </div>
        );
      default:
        return <ReportField field={part} {...props} />;
    }
  }

  return (
    <>
      <div ref={form} className="flex flex-col gap-4 pb-2">
        <h2 className="font-bold text-xl">
          {title}: {job.customerName}
        </h2>
        {(!list.jobs.includes(job) || (job.closed && step)) && (
          <p role="alert" className={NOTICE}>
            This job{" "}
            {job.closed
              ? `is already ${job.cancelled ? "cancelled" : "finished"}`
              : "has been taken off your list"}
            . What you save still reaches the office.
          </p>
        )}
        {replaced && <p className={NOTICE}>This replaces {replaced}, which you had typed and not saved.</p>}
        {statuses.length > 1 && (
          <Choices
            legend="Status"
            options={statuses.map(({ id, name }) => ({ value: id, label: name }))}
            value={jobStatusId}
            onChange={(id) => change({ jobStatusId: id })}
          />
        )}
        {shownParts.map((part) => (
          <Fragment key={part}>{render(part)}</Fragment>
        ))}
        {(!isEmpty(typed) || hasNewPhotos) && (
          <ConfirmButton
            label="Discard what I typed"
            question="What you typed here will be thrown away, with its new photos."
            answer="Throw it away"
            onConfirm={() => keep((tx) => closeForm(tx, list, job, null)).then(() => goBack(jobPath(job.id)))}
          />
        )}
      </div>
      <SaveBar
        label={step === "done" ? "Finish job" : step === "cancelled" ? "Cancel this job" : "Save"}
        summary={paymentsInWords(typed)}
        doubts={[
          ...doubtsAbout(job, typed, balance),
          ...doubtsAboutParts(lines, bagOf(list, queue).carried, typed),
        ]}
        isAddingPhoto={adding > 0}
        {...{ check, save }}
      />
    </>
  );
}

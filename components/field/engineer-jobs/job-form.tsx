import { Fragment, type ReactElement, useEffect } from "react";
import { JOB_FIELDS, type Job, type JobField, type JobList } from "@/lib/field/engineer-jobs/job";
import type { BackEnd } from "@/lib/platform/uploaded-files/storage";
import type { FieldConflict, SaveRefusalDetail } from "@/lib/service/calls/call";
import { ConfirmButton } from "./confirm-button";
import { isEmpty, savedText, withChange, withoutChange } from "./draft";
import { ConflictChoice, DoubtNotice, StatusField, TextField } from "./job-fields";
import { PaidSoFar } from "./paid-so-far";
import { PaymentFields } from "./payment-fields";
import { PhotoPicker } from "./photo-picker";
import { PRIMARY_BUTTON } from "./styles";
import type { Drafts } from "./use-drafts";
import { usePhotos } from "./use-photos";
import { useSend } from "./use-send";

type Props = {
  job: Job;
  list: JobList;
  drafts: Drafts;
  backEnd: BackEnd;
  onSent: (list: JobList) => void;
  onList: (list: JobList) => void;
  onStale: () => void;
};

export function JobForm({ job, list, drafts, backEnd, onSent, onList, onStale }: Props): ReactElement {
  const { statuses, withheldStatuses: withheld = [], timeZone } = list;
  const photos = usePhotos(job, drafts, backEnd);
  const { formProps, sending, problem, question } = useSend(job, drafts, photos, onSent, onStale);
  const draft = drafts.of(job);
  const textOf = (field: JobField): string => draft.changes[field] ?? savedText(job, field);

  const detail = problem?.detail as SaveRefusalDetail | undefined;
  const conflicts = detail?.reason === "editedMeanwhile" ? detail.conflicts : [];
  const offered = [
    ...statuses,
    ...withheld.filter(({ id }) => String(id) === textOf("jobStatusId") && id !== job.jobStatusId),
  ];
  const choices = offered.some(({ id }) => id === job.jobStatusId)
    ? offered
    : [{ id: job.jobStatusId, name: job.status, closesCall: job.closed }, ...offered];
  const closing =
    !job.closed && choices.some(({ id, closesCall }) => closesCall && String(id) === textOf("jobStatusId"));

  useEffect(() => {
    if (!problem || problem.kind === "unavailable") return;
    // The field that was given the focus may be under the Save button.
    formProps.ref.current?.querySelector(":focus")?.scrollIntoView({ block: "center" });
    if (problem.kind !== "unauthenticated") onStale();
  }, [problem, onStale, formProps.ref]);

  function choose({ theirs }: FieldConflict, field: JobField, whose: "mine" | "theirs"): void {
    drafts.change(job, (kept) => ({
      ...(whose === "mine"
        ? { ...kept, loaded: { ...kept.loaded, [field]: String(theirs ?? "") } }
        : withoutChange(kept, field)),
      failure: undefined,
    }));
  }

  function renderField(field: JobField): ReactElement | null {
    const changed = field in draft.changes;
    // Remarks is the complaint, which he only reads. An earlier version's unsent update may still change it.
    if (field === "remarks" && !changed) return null;
    if (field === "collected" && !changed) {
      const isFirstTry = sending && !draft.failure;
      const isUnsettled = !!draft.tried && !isFirstTry && !!draft.payments?.some(({ key }) => key);
      return (
        <Fragment key={field}>
          <PaidSoFar {...{ job, isUnsettled, onList, onStale }} />
          <PaymentFields {...{ job, drafts, timeZone, problem, isUnsettled }} />
        </Fragment>
      );
    }
    const conflict = conflicts.find(
      (each) => each.field === field && changed && draft.loaded[field] !== String(each.theirs ?? ""),
    );
    const props = {
      field,
      value: textOf(field),
      error: changed && draft.failure ? problem?.fields?.[field] : undefined,
      onChange: (text: string) =>
        drafts.change(job, (kept) => ({
          ...withChange(kept, job, field, text),
          failure: problem?.fields?.[field] ? undefined : kept.failure,
        })),
    };
    return (
      <Fragment key={field}>
        {field === "jobStatusId" ? <StatusField {...props} statuses={choices} /> : <TextField {...props} />}
        {conflict && (
          <ConflictChoice conflict={conflict} onChoose={(whose) => choose(conflict, field, whose)} />
        )}
      </Fragment>
    );
  }

  return (
    <form {...formProps} aria-label="Update this job">
      <fieldset disabled={sending} className="flex min-w-0 flex-col gap-4 pb-4">
        {JOB_FIELDS.map(renderField)}
        <PhotoPicker saved={job.media} unsent={draft.photos} photos={photos} />
        {!isEmpty(draft) && (
          <ConfirmButton
            label="Discard update"
            question={`Discard what you entered? The office ${draft.tried ? "may not have" : "has not"} received it.`}
            answer="Discard"
            onConfirm={() => drafts.discard(job)}
          />
        )}
      </fieldset>
      {!isEmpty(draft) && (
        <div className="sticky bottom-0 -mx-3 flex flex-col gap-2 border-input border-t bg-card p-3">
          {draft.failure && !sending && (
            <p role="alert" className="font-medium text-danger">
              <strong>Unsent.</strong> {draft.failure}
            </p>
          )}
          {question ? (
            <DoubtNotice {...question} />
          ) : (
            <button type="submit" disabled={sending} className={PRIMARY_BUTTON}>
              {sending ? "Sending…" : draft.failure ? "Retry" : closing ? "Close job" : "Save"}
            </button>
          )}
        </div>
      )}
    </form>
  );
}

import { Phone } from "lucide-react";
import type { ReactElement } from "react";
import { jobPath } from "@/components/client/engineer-paths";
import { follow } from "@/components/field/phone-ui/navigation";
import type { Shown } from "@/components/field/phone-ui/shown";
import { CARD } from "@/components/field/phone-ui/styles";
import { hasOwnStatus, stateLabel } from "@/lib/field/engineer-jobs/actions-offered";
import { agenda } from "@/lib/field/engineer-jobs/agenda";
import type { Job } from "@/lib/field/engineer-jobs/job";
import { isDue } from "@/lib/field/phone-queue/send-facts";
import { hasUnsaved } from "@/lib/field/phone-queue/typed";
import { formatSlot } from "@/lib/service/visits/visit";
import { formatShortDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { timeLeft, urgency } from "@/lib/values/time-left";

const TAG = "rounded-md px-1.5 font-semibold";
const URGENCY_TONES = {
  pastDue: "bg-danger-tint text-danger",
  dueSoon: "bg-warning-tint text-warning",
  later: "bg-accent",
};

export function JobAgenda(shown: Shown): ReactElement {
  const { list, forms, queue } = shown;
  const takenOff = forms
    .filter(
      (form) => (form.wasThere || hasUnsaved(form, queue)) && !list.jobs.some(({ id }) => id === form.job.id),
    )
    .map(({ job }) => job);
  const sections = [{ period: "Taken off your list", jobs: takenOff }, ...agenda(list.jobs, list.today)];
  return (
    <>
      {list.jobs.every(({ closed }) => closed) && (
        <p className="py-8 text-center text-lg">You have no open jobs.</p>
      )}
      {sections.map(
        ({ period, jobs }) =>
          jobs.length > 0 && (
            <section key={period} aria-label={period} className="flex flex-col gap-1.5">
              <h2 className={`mt-1 font-bold text-lg ${period === "Overdue" ? "text-danger" : ""}`}>
                {period} ({jobs.length})
              </h2>
              <ul className={`${CARD} divide-y divide-input`}>
                {jobs.map((job) => (
                  <JobRow key={job.id} job={job} {...shown} />
                ))}
              </ul>
            </section>
          ),
      )}
    </>
  );
}

function JobRow({ job, list, queue, forms, now }: Shown & { job: Job }): ReactElement {
  const { closed, due, dueAt, visit } = job;
  const when = [due !== list.today && formatShortDay(due), visit.slot && formatSlot(visit.slot)]
    .filter(Boolean)
    .join(", ");
  const isUnsent = queue.some((event) => event.callId === job.id && isDue(event));
  const isUnsaved = forms.some((form) => form.job.id === job.id && hasUnsaved(form, queue));
  const state = hasOwnStatus(list, job)
    ? job.status
    : !closed && visit.state !== "planned" && stateLabel(job);
  const answer = !closed && job.bills?.estimate?.state;
  return (
    <li className="flex">
      <a
        href={jobPath(job.id)}
        onClick={follow}
        className="flex min-w-0 flex-1 flex-col gap-0.5 p-3 active:bg-accent"
      >
        <span className="flex flex-wrap items-baseline justify-between gap-x-2">
          <span className="min-w-0 font-bold text-lg">{job.customerName}</span>{" "}
          {!closed && <span className="font-semibold tabular-nums">{when}</span>}
        </span>
        {!closed && <span className="line-clamp-2">{job.address ?? job.route}</span>}
        <span className="line-clamp-2 text-muted-foreground">
          {job.brand} {job.product}
          {job.remarks && ` · ${job.remarks}`}
        </span>
        <span className="mt-0.5 flex flex-wrap gap-1.5 text-[0.875rem]">
          {state && <span className={`${TAG} bg-primary-tint text-primary-strong`}>{state}</span>}
          {(answer === "approved" || answer === "declined") && (
            <span className={`${TAG} bg-primary-tint text-primary-strong`}>Estimate {answer}</span>
          )}
          <span className={`${TAG} bg-accent`}>{job.warranty}</span>
          {dueAt && !closed && (
            <span className={`${TAG} ${URGENCY_TONES[urgency(dueAt, now)]}`}>{timeLeft(dueAt, now)}</span>
          )}
          {Number(job.collected) > 0 && (
            <span className={`${TAG} bg-success-tint text-success`}>
              {formatRupees(job.collected ?? "0")}
            </span>
          )}
          {isUnsent && <span className={`${TAG} bg-warning-tint text-warning`}>Waiting to go</span>}
          {isUnsaved && <span className={`${TAG} bg-danger text-primary-foreground`}>Typed, not saved</span>}
        </span>
      </a>
      <a
        href={`tel:${job.contactNumber}`}
        aria-label={`Call ${job.customerName}`}
        className="flex w-12 shrink-0 items-center justify-center border-l text-primary-strong"
      >
        <Phone />
      </a>
    </li>
  );
}

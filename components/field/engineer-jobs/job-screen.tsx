import { type ReactElement, useEffect } from "react";
import { jobPath } from "@/components/client/engineer-paths";
import { markJobOpenedAction } from "@/components/messaging/notifications/actions";
import type { JobList } from "@/lib/field/engineer-jobs/job";
import type { BackEnd } from "@/lib/platform/uploaded-files/storage";
import { Frame } from "./frame";
import { JobDetails } from "./job-details";
import { JobForm } from "./job-form";
import { backToList } from "./navigation";
import { NOTICE } from "./styles";
import type { Drafts } from "./use-drafts";
import type { Jobs } from "./use-jobs";

type Props = { id: number; list: JobList; jobs: Jobs; drafts: Drafts; backEnd: BackEnd };

export function JobScreen({ id, list, jobs, drafts, backEnd }: Props): ReactElement {
  const listed = list.jobs.find((job) => job.id === id);
  const job = listed ?? drafts.all.find((draft) => draft.job.id === id)?.job;

  useEffect(() => {
    window.scrollTo(0, 0);
  }, []);

  const reachable = listed !== undefined && !jobs.failure;
  useEffect(() => {
    if (reachable) markJobOpenedAction(id).catch(() => undefined);
  }, [id, reachable]);

  function onSent(saved: JobList): void {
    jobs.accept(saved);
    // On a weak signal the engineer may have moved on already.
    if (location.pathname + location.search === jobPath(id)) backToList();
  }

  return (
    <Frame title={job?.callNumber ?? "Job"} jobs={jobs} onBack={backToList}>
      {!listed && !jobs.loading && (
        <p className={NOTICE}>
          {jobs.failure && !job
            ? "This job has not reached your phone yet."
            : "This job is not on your list. It may be finished, or with another engineer."}
        </p>
      )}
      {job && (
        <>
          <JobDetails job={job} timeZone={list.timeZone} />
          <JobForm
            job={job}
            list={list}
            drafts={drafts}
            backEnd={backEnd}
            onSent={onSent}
            onList={jobs.accept}
            onStale={jobs.refresh}
          />
        </>
      )}
    </Frame>
  );
}

"use client";

import { useSearchParams } from "next/navigation";
import { type ReactElement, useEffect } from "react";
import { NotificationsSwitch } from "@/components/messaging/notifications/notifications-switch";
import type { JobList } from "@/lib/field/engineer-jobs/job";
import type { BackEnd } from "@/lib/platform/uploaded-files/storage";
import { Account } from "./account";
import { Frame } from "./frame";
import { JobAgenda } from "./job-agenda";
import { JobScreen } from "./job-screen";
import { useDrafts } from "./use-drafts";
import { type Jobs, useJobs } from "./use-jobs";

export function EngineerApp({ backEnd }: { backEnd: BackEnd }): ReactElement {
  const jobs = useJobs();
  useEffect(() => {
    // Without it the app still works, though only with a signal.
    navigator.serviceWorker?.register("/sw.js").catch(() => undefined);
  }, []);
  if (!jobs.list) return <Waiting jobs={jobs} />;
  return <SignedIn key={jobs.list.engineer.id} list={jobs.list} jobs={jobs} backEnd={backEnd} />;
}

function Waiting({ jobs }: { jobs: Jobs }): ReactElement {
  return (
    <Frame title="My jobs" jobs={jobs}>
      <p className="py-8 text-center text-lg">
        {jobs.failure ? "No jobs are kept on this phone." : "Loading your jobs…"}
      </p>
    </Frame>
  );
}

function SignedIn({ list, jobs, backEnd }: { list: JobList; jobs: Jobs; backEnd: BackEnd }): ReactElement {
  const drafts = useDrafts(list.engineer.id);
  const id = Number(useSearchParams().get("job"));
  if (!drafts) return <Waiting jobs={jobs} />;
  if (id) return <JobScreen key={id} id={id} list={list} jobs={jobs} drafts={drafts} backEnd={backEnd} />;
  return (
    <Frame title="My jobs" jobs={jobs}>
      <NotificationsSwitch />
      <JobAgenda list={list} unsent={drafts.all.map(({ job }) => job)} />
      <Account name={list.engineer.name} drafts={drafts} />
    </Frame>
  );
}

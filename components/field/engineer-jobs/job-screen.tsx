import { type ReactElement, useEffect } from "react";
import { jobPath } from "@/components/client/engineer-paths";
import { useOnDemand } from "@/components/client/use-on-demand";
import { goBack } from "@/components/field/phone-ui/navigation";
import type { Shown } from "@/components/field/phone-ui/shown";
import { NOTICE } from "@/components/field/phone-ui/styles";
import { markJobOpenedAction } from "@/components/messaging/notifications/actions";
import { Frame, type Link } from "./frame";
import { type BillingExtras, JobPage } from "./job-page";
import { bringOlder } from "./older-jobs";
import type { StockExtras } from "./use-stock-extras";

type Props = {
  id: number;
  action: string | null;
  shown: Shown;
  link: Link;
  stock?: StockExtras;
  billing?: BillingExtras;
};

const loadForm = (): Promise<typeof import("@/components/field/job-form/job-form")> =>
  import("@/components/field/job-form/job-form");

export function JobScreen({ id, action, shown, link, stock, billing }: Props): ReactElement {
  const listed = shown.list.jobs.find((job) => job.id === id);
  const job = listed ?? shown.forms.find((form) => form.job.id === id)?.job;
  const { hitch, busy, send } = link.sender;
  // The service worker keeps the form for a dead spot. Where there is none, it is fetched as he sets out.
  const loaded = useOnDemand(
    loadForm,
    action !== null || (job?.visit.state ?? "planned") !== "planned" || !navigator.serviceWorker,
  );

  const reachable = listed !== undefined && !hitch;
  useEffect(() => {
    if (reachable) markJobOpenedAction(id).catch(() => undefined);
  }, [id, reachable]);

  // A notification may lead to a job that the list leaves out.
  const isOlder = shown.list.older?.includes(id) ?? false;
  useEffect(() => {
    if (isOlder) bringOlder(id, send);
  }, [id, isOlder, send]);

  const back =
    action && job
      ? { label: "Back to the job", go: () => goBack(jobPath(id)) }
      : { label: "Back to my jobs", go: () => goBack() };
  const form =
    job &&
    action &&
    (action === "estimate" || action === "bill"
      ? billing && <billing.BillForm {...shown} job={job} kind={action} />
      : loaded && <loaded.JobForm {...shown} job={job} action={action} />);
  return (
    <Frame key={action} title={job?.callNumber ?? "Job"} back={back} {...link}>
      {job && !action && (
        <JobPage {...shown} job={job} {...{ stock, billing }} isListed={listed !== undefined} />
      )}
      {job && action && (form ?? <p>Opening…</p>)}
      {!job && !busy && (hitch || !isOlder) && (
        <p className={NOTICE}>
          {hitch
            ? "This job has not reached your phone yet."
            : "This job is not on your list. It may be finished, or with another engineer."}
        </p>
      )}
    </Frame>
  );
}

import { Phone } from "lucide-react";
import type { ReactElement } from "react";
import { jobPath } from "@/components/client/engineer-paths";
import { agenda } from "@/lib/field/engineer-jobs/agenda";
import type { Job, JobList } from "@/lib/field/engineer-jobs/job";
import { type Day, dayIn, formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { openJob } from "./navigation";
import { CARD } from "./styles";

const ROWS = `${CARD} divide-y divide-input`;

export function JobAgenda({ list, unsent }: { list: JobList; unsent: Job[] }): ReactElement {
  // A kept list may be from an earlier day.
  const today = dayIn(list.timeZone, new Date());
  const row = (job: Job): ReactElement => (
    <JobRow key={job.id} job={job} today={today} unsent={unsent.some(({ id }) => id === job.id)} />
  );
  return (
    <>
      <Collected list={list} today={today} />
      {unsent.length > 0 && (
        <section aria-label="Unsent updates" className="flex flex-col gap-1.5">
          <h2 className="font-bold text-danger text-lg">Unsent updates ({unsent.length})</h2>
          <ul className={ROWS}>{unsent.map(row)}</ul>
        </section>
      )}
      {list.jobs.every(({ closed }) => closed) && (
        <p className="py-8 text-center text-lg">You have no open jobs.</p>
      )}
      {agenda(list.jobs, today).map(({ period, count, routes }) => (
        <section key={period} aria-label={period} className="flex flex-col gap-1.5">
          <h2 className={`mt-1 font-bold text-lg ${period === "Overdue" ? "text-danger" : ""}`}>
            {period} ({count})
          </h2>
          {routes.map(({ name, jobs }) => (
            <div key={name}>
              <h3 className="mb-1 font-semibold">{name}</h3>
              <ul className={ROWS}>{jobs.map(row)}</ul>
            </div>
          ))}
        </section>
      ))}
    </>
  );
}

function Collected({ list, today }: { list: JobList; today: Day }): ReactElement {
  const { collectedToday, byMethod } = list;
  return (
    <p className={`${CARD} flex flex-wrap items-baseline justify-between p-3`}>
      Collected {list.today === today ? "today" : `on ${formatDay(list.today)}`}
      <strong className="text-xl tabular-nums">{formatRupees(collectedToday)}</strong>
      {byMethod && Number(collectedToday) !== 0 && (
        <span className="w-full font-medium text-sm tabular-nums">
          Cash {formatRupees(byMethod.cash)}
          {Number(byMethod.other) !== 0 && ` · UPI, card and bank ${formatRupees(byMethod.other)}`}
        </span>
      )}
    </p>
  );
}

function JobRow({ job, today, unsent }: { job: Job; today: Day; unsent: boolean }): ReactElement {
  const notes = [
    job.status,
    !job.closed && job.due !== today && formatDay(job.due),
    job.collected && formatRupees(job.collected),
  ];
  return (
    <li className="flex">
      <a
        href={jobPath(job.id)}
        onClick={(event) => openJob(event, job.id)}
        className="min-w-0 flex-1 p-3 active:bg-accent"
      >
        <span className="flex items-center gap-2">
          <span className="truncate font-bold text-lg">{job.customerName}</span>
          {unsent && (
            <span className="shrink-0 rounded-md bg-danger px-1.5 font-semibold text-primary-foreground text-sm">
              Unsent
            </span>
          )}
        </span>
        <span className="block truncate">
          {job.brand} {job.product}
          {job.remarks && ` · ${job.remarks}`}
        </span>
        <span className="block font-medium text-sm">{notes.filter(Boolean).join(" · ")}</span>
      </a>
      <a
        href={`tel:${job.contactNumber}`}
        aria-label={`Call ${job.customerName}`}
        className="flex w-14 shrink-0 items-center justify-center border-l text-primary-strong"
      >
        <Phone />
      </a>
    </li>
  );
}

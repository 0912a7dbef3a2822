import type { ReactElement } from "react";
import { jobPath } from "@/components/client/engineer-paths";
import { useOnDemand } from "@/components/client/use-on-demand";
import { ConfirmButton } from "@/components/field/phone-ui/confirm-button";
import { goTo } from "@/components/field/phone-ui/navigation";
import type { Shown } from "@/components/field/phone-ui/shown";
import { BOTTOM_BAR, NOTICE, PLAIN_BUTTON, PRIMARY_BUTTON } from "@/components/field/phone-ui/styles";
import {
  mayTakeBack,
  otherStatuses,
  STEP_BUTTONS,
  stateLabel,
  stepsOffered,
} from "@/lib/field/engineer-jobs/actions-offered";
import type { Job } from "@/lib/field/engineer-jobs/job";
import type { PhoneStep } from "@/lib/field/job-events/job-event";
import { hasUnsaved } from "@/lib/field/phone-queue/typed";
import { formatSlot } from "@/lib/service/visits/visit";
import { formatInstant, formatShortDay } from "@/lib/values/day";
import { JobDetails } from "./job-details";
import { useRecord } from "./use-record";
import type { StockExtras } from "./use-stock-extras";

export type BillingExtras = typeof import("./billing-extras");

const loadExtras = (): Promise<typeof import("./job-extras")> => import("./job-extras");

const loadContracts = (): Promise<typeof import("@/components/field/phone-contracts/job-contracts")> =>
  import("@/components/field/phone-contracts/job-contracts");

const BIG = "min-h-14 text-lg";

export function JobPage({
  job,
  isListed,
  list,
  queue,
  forms,
  stock,
  billing,
}: Shown & { job: Job; isListed: boolean; stock?: StockExtras; billing?: BillingExtras }): ReactElement {
  const [record, isSettling] = useRecord(list, job);
  const openForm = (action: string | number): void => goTo(`${jobPath(job.id)}&do=${action}`);
  const take = (step: PhoneStep): void =>
    step === "onTheWay" || step === "reached" ? record({ kind: "step", step }) : openForm(step);
  const [next, ...others] = stepsOffered(list, job);
  const { state, slot, onTheWayAt, reachedAt, ownStepAt } = job.visit;
  const since = state === "onTheWay" ? onTheWayAt : state === "reached" ? reachedAt : ownStepAt;
  const stateName = job.closed ? (job.cancelled ? "Cancelled" : "Finished") : stateLabel(job);
  const form = forms.find((each) => each.job.id === job.id);
  const isUnsaved = form !== undefined && hasUnsaved(form, queue);
  const hasExtras =
    !isListed || job.paid !== null || job.payments.length + job.media.length + queue.length > 0;
  const extras = useOnDemand(loadExtras, hasExtras);
  const contracts = useOnDemand(loadContracts, list.contracts !== undefined);

  return (
    <>
      {!isListed && extras && <extras.TakenOff {...{ list, job, isUnsaved }} />}
      {isUnsaved && (
        <button
          type="button"
          className={`${NOTICE} text-left`}
          onClick={() =>
            openForm(form?.bill ? "bill" : form?.estimate ? "estimate" : (form?.action ?? "update"))
          }
        >
          You typed something here and have not saved it. <span className="underline">Carry on</span>
        </button>
      )}
      <JobDetails job={job} timeZone={list.timeZone}>
        {state === "planned" && job.due > list.today && (
          <p className="rounded-md bg-accent p-3">
            <strong>
              Booked for {formatShortDay(job.due)}
              {slot && ` ${formatSlot(slot)}`}
            </strong>
            . Come again changes the day.
          </p>
        )}
        {state !== "planned" && state !== "moved" && (
          <section
            aria-label="This visit"
            className="flex flex-wrap items-center justify-between gap-2 rounded-md bg-accent p-3"
          >
            <p>
              <strong className="text-lg">{stateName}</strong>{" "}
              {since && <span className="tabular-nums">{formatInstant(since, list.timeZone).slice(-5)}</span>}
            </p>
            {isListed && mayTakeBack(list, job) && (
              <ConfirmButton
                label="Take back"
                question={job.closed ? "The job will be open again. Its payments and photos stay." : null}
                answer="Open it again"
                onConfirm={() => record({ kind: "step", step: "planned" })}
              />
            )}
          </section>
        )}
        {contracts && <contracts.JobContracts {...{ list, queue, job }} />}
        {billing && isListed && (
          <billing.JobBills {...{ list, queue, job }} onAnswer={record} onOpen={openForm} />
        )}
        {stock && isListed && (
          <stock.JobParts {...{ list, queue, job }} onTakeBack={record} onAsk={() => openForm("ask")} />
        )}
      </JobDetails>
      {billing && isListed && <billing.BillButtons {...{ list, queue, job }} onOpen={openForm} />}
      {contracts && <contracts.SellButton {...{ list, queue, job }} />}
      {extras && <extras.PaidSoFar {...{ job, list }} onTakeBack={record} />}
      {extras && <extras.PhotoGrid job={job} queue={queue.filter(({ inForm }) => !inForm)} />}
      <fieldset
        disabled={isSettling}
        aria-label="Other things to record"
        className="flex min-w-0 flex-wrap gap-2 pb-3 *:grow *:basis-[40%]"
      >
        {others.map((step) => (
          <button
            key={step}
            type="button"
            className={`${PLAIN_BUTTON} ${BIG} ${step === "cancelled" ? "text-danger!" : ""}`}
            onClick={() => take(step)}
          >
            {STEP_BUTTONS[step]}
          </button>
        ))}
        {otherStatuses(list, job).map(({ id, name }) => (
          <button key={id} type="button" className={PLAIN_BUTTON} onClick={() => openForm(id)}>
            {name}
          </button>
        ))}
        <button
          type="button"
          className={`${PLAIN_BUTTON} w-full basis-full!`}
          onClick={() => openForm("update")}
        >
          Add payment, photo or details
        </button>
      </fieldset>
      {next && (
        <div className={BOTTOM_BAR}>
          <button
            type="button"
            disabled={isSettling}
            className={`${PRIMARY_BUTTON} ${BIG}`}
            onClick={() => take(next)}
          >
            {STEP_BUTTONS[next]}
          </button>
        </div>
      )}
    </>
  );
}

import type { Job, JobList, OwnPayment } from "@/lib/field/engineer-jobs/job";
import type { JobEvent, StepDeed } from "@/lib/field/job-events/job-event";
import { hasEnded } from "@/lib/service/visits/visit";
import { type Day, dayIn } from "@/lib/values/day";
import type { Instant } from "@/lib/values/instant";
import type { Money } from "@/lib/values/money";

// The list as it will be once the office has his queue. The server's own rules are in `job-events`.

/** In whole paise, since the page's size budget has no room for a decimal library. */
const plus = (a: Money | null, b: Money, times = 1): Money =>
  ((Math.round(Number(a) * 100) + times * Math.round(Number(b) * 100)) / 100).toFixed(2);

function takenBack({ visit, closed, status, ...job }: Job): Job {
  const { state, onTheWayAt, reachedAt } = visit;
  const times = {
    onTheWayAt: state === "onTheWay" ? null : onTheWayAt,
    reachedAt: state === "reached" ? null : reachedAt,
  };
  const before = times.reachedAt ? "reached" : times.onTheWayAt ? "onTheWay" : "planned";
  const reopened = { closed: false, cancelled: false, status: closed || state === "needsPart" ? "" : status };
  return { ...job, ...reopened, visit: { ...visit, ...times, state: before } };
}

function afterStep(job: Job, { step, day: next, slot = null }: StepDeed, at: Instant, day: Day): Job {
  if (step === "planned") return takenBack(job);
  const fresh = { ...job.visit, slot: null, onTheWayAt: null, reachedAt: null };
  if (next) return { ...job, due: next, visit: { ...fresh, slot, state: "planned", ownStepAt: null } };
  const goesOn = !hasEnded(job.visit.state) && (job.due === day || job.visit.state !== "planned");
  const times = step === "onTheWay" ? { onTheWayAt: at } : step === "reached" && { reachedAt: at };
  return {
    ...job,
    due: goesOn || step === "cancelled" ? job.due : day,
    closed: job.closed || step === "done" || step === "cancelled",
    cancelled: job.cancelled || step === "cancelled",
    visit: { ...(goesOn ? job.visit : fresh), ...times, state: step, ownStepAt: at },
  };
}

/** Adds a payment to his figures, or with `times` -1 takes it out of them. */
function count(
  list: JobList,
  job: Job | undefined,
  { amount, method, day }: Pick<OwnPayment, "amount" | "method" | "day">,
  times: number,
): void {
  const add = (sum: Money | null): Money => plus(sum, amount, times);
  const isCash = method === "cash";
  const held = isCash ? "holds" : "toConfirm";
  list.account[held] = add(list.account[held]);
  if (job) job.paid = add(job.paid);
  if (day !== list.today) return;
  list.collectedToday = add(list.collectedToday);
  list.byMethod[isCash ? "cash" : "other"] = add(list.byMethod[isCash ? "cash" : "other"]);
  if (job) job.collected = add(job.collected);
}

function apply(list: JobList, event: JobEvent, unsent: OwnPayment[]): void {
  const { key, callId, time, deed } = event;
  const at = new Date(time.clock + time.skew);
  const day = dayIn(list.timeZone, at);
  const job = list.jobs.find(({ id }) => id === callId);
  if (deed.kind === "payment") {
    const state = deed.method === "cash" ? "cash" : "toConfirm";
    const payment: OwnPayment = { ...deed, id: key, day, state, owed: deed.amount, mayTakeBack: true };
    unsent.push(payment);
    job?.payments.push(payment);
    count(list, job, payment, 1);
  }
  // The money is the contract's, not the job's.
  if (deed.kind === "sale" && deed.paid)
    count(list, undefined, { ...deed.paid, amount: deed.plan.price, day }, 1);
  if (deed.kind === "takeBack") {
    const payment = [...(job?.payments ?? []), ...unsent].find(
      (each) => each.id === deed.payment || each.key === deed.payment,
    );
    if (payment && payment.state !== "reversed")
      count(list, job, Object.assign(payment, { state: "reversed", mayTakeBack: false }), -1);
  }
  if (!job) return;
  const missing = deed.kind === "total" && plus(deed.amount, job.paid ?? "0", -1);
  if (missing && Number(missing) > 0)
    apply(
      list,
      { ...event, deed: { kind: "payment", amount: missing, method: "cash", reference: null } },
      unsent,
    );
  if (deed.kind === "report") Object.assign(job, deed.changes);
  if (deed.kind === "signature") job.signed = true;
  if (deed.kind === "step") Object.assign(job, afterStep(job, deed, at.toISOString(), day));
  const status = "jobStatusId" in deed && list.statuses.find(({ id }) => id === deed.jobStatusId);
  if (status)
    Object.assign(job, {
      jobStatusId: status.id,
      status: status.name,
      closed: status.closesCall,
      cancelled: status.outcome === "cancelled",
    });
}

/** `today` is later than the list's when that was kept overnight. */
export function withUnsent<List extends JobList>(kept: List, events: JobEvent[], today: Day): List {
  const list = structuredClone(kept);
  if (today > list.today) {
    Object.assign(list, { today, collectedToday: "0.00", byMethod: { cash: "0.00", other: "0.00" } });
    for (const job of list.jobs) job.collected = null;
  }
  const unsent: OwnPayment[] = [];
  for (const event of events) apply(list, event, unsent);
  return list;
}

import { and, inArray, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { jobEvents } from "@/db/schema/phones";
import { readStatuses, type Status } from "@/lib/directory/masters/statuses";
import { type Deed, type LateReason, labelOf, type ReportField } from "@/lib/field/job-events/job-event";
import { reportedText } from "@/lib/field/job-events/receive-report";
import { IS_WAITING } from "@/lib/field/job-events/waiting";
import { IS_ISSUED_SINCE } from "@/lib/money/invoices/unissued";
import { type Actor, STAFF } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import type { Call } from "@/lib/service/calls/call";
import { selectCalls } from "@/lib/service/calls/select-calls";
import { readAlsoOnCall } from "./also-on-call";
import { type Decision, finishIn, type LateLine, type LateWork, reportIn, requestsIn } from "./late-work";

const GROUP = sql<string>`concat_ws(' ', engineer_id, coalesce(call_id::text, 'erased ' || label))`;

/** Only an admin sees into the bin. */
function waitingFor({ role }: Actor): SQL | undefined {
  const outsideBin = sql`exists (select from calls where id = job_events.call_id and deleted_at is null)`;
  return and(IS_WAITING, role === "admin" ? undefined : outsideBin);
}

/** For any other reason, the office is only being told. */
const UNCOUNTED: LateReason[] = ["alike", "edited", "erased"];

const movedStock = ({ kind }: Deed, reason: LateReason): boolean =>
  (kind === "fitPart" || kind === "unfitPart") && !UNCOUNTED.includes(reason);

const wasBilled = (deed: Deed, reason: LateReason): boolean =>
  "shown" in deed && !deed.refusal && reason !== "erased";

function describe(
  call: Call | undefined,
  lines: LateLine[],
  statuses: Status[],
): Pick<LateWork, "call" | "decisions"> {
  if (!call) return { call: null, decisions: ["leave"] };
  const fields = Object.keys(reportIn(lines)) as ReportField[];
  const texts = Object.fromEntries(fields.map((field) => [field, reportedText(call, field)]));
  const decisions: Decision[] = ["leave"];
  const mayAsk = !call.closed && !call.inBin && requestsIn(lines).length > 0;
  if (mayAsk || lines.some(({ deed }) => deed.kind === "report" || deed.kind === "signature"))
    decisions.unshift("report");
  // Finishing it again would take the job, and perhaps paid commission, from whoever did.
  const isFinished = statuses.some(({ id, outcome }) => id === call.jobStatusId && outcome === "finished");
  if (finishIn(lines) && !isFinished) decisions.unshift("finish");
  const { id, inBin, closed, visitDate, names } = call;
  return {
    call: {
      id,
      inBin,
      closed,
      visitDate,
      engineerName: names.engineerId,
      status: names.jobStatusId ?? "",
      texts,
    },
    decisions,
  };
}

/** Oldest first. */
export async function readLateWork(db: Db, actor: Actor): Promise<LateWork[]> {
  const rows = await db
    .select({ group: GROUP, event: jobEvents, isIssuedSince: IS_ISSUED_SINCE })
    .from(jobEvents)
    .where(waitingFor(actor))
    .orderBy(jobEvents.id);
  const found = await selectCalls(
    db,
    actor,
    inArray(
      calls.id,
      rows.flatMap(({ event }) => event.callId ?? []),
    ),
    [],
  );
  const statuses = await readStatuses(db);
  const alsoOn = await readAlsoOnCall(
    db,
    rows.map(({ event }) => event),
  );
  const firsts = rows.filter(({ group }, index) => rows.findIndex((row) => row.group === group) === index);
  return firsts.map(({ group, event: { id, callId, label, engineerId, engineerName } }) => {
    const lines = rows
      .filter((row) => row.group === group)
      .map(({ event, isIssuedSince }) => ({
        id: event.id,
        key: event.key,
        at: event.happenedAt.toISOString(),
        reason: event.reason as LateReason,
        deed: event.deed as Deed,
        counted:
          isIssuedSince ||
          event.paymentId !== null ||
          [movedStock, wasBilled].some((did) => did(event.deed as Deed, event.reason as LateReason)),
      }));
    const call = found.find((each) => each.id === callId);
    return {
      ...{ id, engineerId, engineerName, lines },
      alsoOnCall: alsoOn(callId, engineerId),
      label: call ? labelOf(call) : label,
      stamp: `${call?.version ?? 0}:${lines.map((line) => line.id).join("-")}`,
      ...describe(call, lines, statuses),
    };
  });
}

export const listLateWork = query({
  roles: STAFF,
  input: z.object({}),
  run: ({ db, actor }): Promise<LateWork[]> => readLateWork(db, actor),
});

export const countLateWork = query({
  roles: STAFF,
  input: z.object({}),
  async run({ db, actor }): Promise<number> {
    return (await db.selectDistinct({ group: GROUP }).from(jobEvents).where(waitingFor(actor))).length;
  },
});

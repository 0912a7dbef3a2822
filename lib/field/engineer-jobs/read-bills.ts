import { sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { idArray } from "@/db/ids";
import { IS_WAITING } from "@/lib/field/job-events/waiting";
import { correctedBuyers } from "@/lib/money/billing/corrected-buyer";
import { plainLine } from "@/lib/money/billing/document";
import { readBilling, termsOf } from "@/lib/money/billing/read-billing";
import { readServices } from "@/lib/money/billing/services";
import { type Estimate, earlierApproved } from "@/lib/money/estimates/estimate";
import { selectEstimates } from "@/lib/money/estimates/select-estimates";
import { readUnbilledParts } from "@/lib/money/invoices/fitted-parts";
import { type Invoice, stillBills } from "@/lib/money/invoices/invoice";
import { receiptPaths } from "@/lib/money/invoices/receipts";
import { selectInvoices } from "@/lib/money/invoices/select-invoices";
import { IS_ISSUED_SINCE } from "@/lib/money/invoices/unissued";
import type { SignedIn } from "@/lib/platform/access/actor";
import type { Job, JobList } from "./job";
import type { JobBills, JobEstimate, JobInvoice } from "./job-bills";

function forPhone(estimate: Estimate): JobEstimate {
  const { id, version, state, total, path, pricesIncludeTax, visitingCharge, billed, eventKey } = estimate;
  const { name, address, gstin } = estimate.buyer;
  return {
    ...{ id, version, state, total, path, pricesIncludeTax, visitingCharge, billed, eventKey },
    lines: estimate.lines.map(plainLine),
    firm: gstin ? { name, address, gstin } : null,
    onLink: (state === "approved" || state === "declined") && estimate.recordedByName === null,
  };
}

function inBrief({ number, total, credited, balance, path, state, eventKey }: Invoice): JobInvoice {
  return { number, total, credited, balance, path, state, eventKey };
}

/** He may yet change the latest one's answer with no signal, so that is not looked at. */
function versionsForPhone(oldestFirst: Estimate[]): Pick<JobBills, "estimate" | "earlier"> {
  const latest = oldestFirst.at(-1);
  if (!latest) return { estimate: null };
  const earlier = earlierApproved<Estimate>([...oldestFirst.slice(0, -1), { ...latest, state: "waiting" }]);
  return { estimate: forPhone(latest), earlier: earlier && forPhone(earlier) };
}

function buyerToKeep(last: Invoice | undefined, customerName: string): JobBills["buyer"] {
  if (!last || stillBills(last)) return null;
  const { name, address, gstin } = last.buyer;
  return gstin || name !== customerName ? { name, address, gstin } : null;
}

type OfCall = Pick<JobBills, "brandPays" | "refused"> & { callId: number };

function readOfCalls(db: Db, engineer: SignedIn, ids: number[]): Promise<OfCall[]> {
  return queryJson(
    db,
    sql`select calls.id as "callId", brand_pays as "brandPays", (
        select coalesce(json_agg(json_build_object(
          'kind', deed -> 'kind', 'shown', deed -> 'shown', 'refusal', deed -> 'refusal') order by id), '[]')
        from job_events
        where call_id = calls.id and engineer_id = ${engineer.id} and ${IS_WAITING} and deed -> 'refusal' is not null
          and not ${IS_ISSUED_SINCE}
      ) as refused
    from calls join warranties on warranties.id = warranty_id where calls.id = any (${idArray(ids)})`,
  );
}

/** Until billing is set up, the jobs are left as they are. */
export async function withBills(
  db: Db,
  engineer: SignedIn,
  jobs: Job[],
): Promise<Pick<JobList, "jobs" | "billing">> {
  const billing = await readBilling(db);
  if (!billing) return { jobs };
  const ids = jobs.map(({ id }) => id);
  const isListed = sql`call_id = any (${idArray(ids)})`;
  const calls = await readOfCalls(db, engineer, ids);
  const estimates = await selectEstimates(db, sql`${isListed} order by version`);
  const invoices = await selectInvoices(db, sql`${isListed} and corrects_id is null`);
  const corrected = await correctedBuyers(db, ids);
  const fitted = await readUnbilledParts(db, ids);
  const paths = await receiptPaths(
    db,
    jobs.flatMap(({ id, payments }) => (payments.length > 0 ? id : [])),
  );

  function billsOf({ id, payments, customerName }: Job): JobBills {
    const isOwn = ({ callId }: { callId: number | null }): boolean => callId === id;
    const { brandPays = false, refused = [] } = calls.find(isOwn) ?? {};
    const receipts = Object.entries(paths).filter(([paid]) =>
      payments.some((his) => String(his.id) === paid),
    );
    return {
      ...{ brandPays, refused },
      ...versionsForPhone(estimates.filter(isOwn)),
      buyer: buyerToKeep(invoices.findLast(isOwn), customerName),
      usualBuyer: corrected.get(id),
      invoices: invoices.filter(isOwn).map(inBrief),
      fitted: fitted.filter(isOwn).map(({ part, quantity, covered }) => ({ part, quantity, covered })),
      receipts: Object.fromEntries(receipts),
    };
  }
  return {
    billing: { terms: termsOf(billing), services: await readServices(db) },
    jobs: jobs.map((job) => ({ ...job, bills: billsOf(job) })),
  };
}

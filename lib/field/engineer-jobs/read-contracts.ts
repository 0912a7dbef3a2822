import { sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { idArray } from "@/db/ids";
import { readPlans } from "@/lib/care/contracts/plans";
import { type Cover, contractNumber, coverOf, STANDING_CONTRACTS } from "@/lib/directory/appliances/cover";
import { realSerial } from "@/lib/directory/appliances/keys";
import { sameAppliance } from "@/lib/directory/appliances/same-appliance";
import { sealed } from "@/lib/field/job-events/plan-seal";
import { stillBills } from "@/lib/money/invoices/invoice";
import { selectInvoices } from "@/lib/money/invoices/select-invoices";
import type { Day } from "@/lib/values/day";
import type { Job, JobList } from "./job";
import type { JobSale, LastContract } from "./job-contracts";

type OfCall = { id: number; cover: Cover | null; last: LastContract | null };
type Sold = Omit<JobSale, "invoice"> & { id: number; callId: number };

const NUMBER = sql.raw(contractNumber("c.id"));

function readOfCalls(db: Db, ids: number[], day: Day): Promise<OfCall[]> {
  const serials = [realSerial("c.serial"), realSerial("coalesce(calls.indoor_serial, calls.outdoor_serial)")];
  return queryJson(
    db,
    sql`select calls.id, ${coverOf("calls")} as cover, (
        select json_build_object('id', c.id, 'number', ${NUMBER}, 'to', c.ends_on, 'certain', num_nonnulls(${sql.raw(serials.join())}) = 2)
        from ${sql.raw(STANDING_CONTRACTS)} c
        where ${sql.raw(sameAppliance("calls", "c"))} and (c.ends_on >= ${day}::text::date) is true
        order by c.ends_on desc limit 1
      ) as last
    from calls where calls.id = any (${idArray(ids)})`,
  );
}

async function readSales(db: Db, ids: number[]): Promise<(JobSale & { callId: number })[]> {
  const sold = await queryJson<Sold>(
    db,
    sql`select c.id, sold_on_call_id as "callId", ${NUMBER} as number, plan_name as "planName", starts_on as "from",
      ends_on as "to", price::text, cancel_reason as cancelled,
      (select coalesce(sum(amount), 0.00)::text from payments where contract_id = c.id) as paid
    from contracts c where sold_on_call_id = any (${idArray(ids)}) and engineer_id is not null order by c.id`,
  );
  if (sold.length === 0) return [];
  const ofSold = sql`contract_id = any (${idArray(sold.map(({ id }) => id))}) and corrects_id is null`;
  const invoices = (await selectInvoices(db, ofSold)).filter(stillBills);
  return sold.map(({ id, ...sale }) => {
    const bill = invoices.find(({ contractId }) => contractId === id);
    const invoice = bill && {
      number: bill.number,
      total: bill.total,
      balance: bill.balance,
      path: bill.path,
    };
    return { ...sale, invoice: invoice ?? null };
  });
}

/** While nothing is on sale and no job has a contract, the jobs are left as they are. */
export async function withContracts(
  db: Db,
  jobs: Job[],
  day: Day,
): Promise<Pick<JobList, "jobs" | "contracts">> {
  const plans = (await readPlans(db)).filter(({ active }) => active).map(sealed);
  const [any] = await queryJson(db, sql`select id from contracts limit 1`);
  const ids = jobs.map(({ id }) => id);
  const calls = any ? await readOfCalls(db, ids, day) : [];
  const sales = any ? await readSales(db, ids) : [];
  if (plans.length + sales.length === 0 && !calls.some(({ cover }) => cover)) return { jobs };
  return {
    contracts: { plans },
    jobs: jobs.map((job) => {
      const { cover = null, last = null } = calls.find(({ id }) => id === job.id) ?? {};
      return { ...job, cover, contracts: { last, sales: sales.filter(({ callId }) => callId === job.id) } };
    }),
  };
}

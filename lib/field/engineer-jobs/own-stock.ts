import { sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { idArray } from "@/db/ids";
import { labelOf } from "@/lib/field/job-events/job-event";
import { ASKED_SINCE_STEP, isAskedBy } from "@/lib/field/job-events/part-requests";
import type { SignedIn } from "@/lib/platform/access/actor";
import { PART_NAME } from "@/lib/stock/catalogue/select-parts";
import { selectDefectives } from "@/lib/stock/defectives/select-defectives";
import { STANDS } from "@/lib/stock/ledger/select-movements";
import type { Job } from "./job";
import type { CarriedPart, JobLine, OwedDefective, OwnStock } from "./job-parts";
import { readCatalogueStamp } from "./phone-catalogue";

const PHONE_PART = sql`${PART_NAME}::jsonb || jsonb_build_object('returnable', parts.returnable)`;

/** Whose stock it is makes no difference to him. */
function readCarried(db: Db, { id }: SignedIn): Promise<CarriedPart[]> {
  return queryJson(
    db,
    sql`select ${PHONE_PART} as part, sum(quantity) as quantity from stock_balances join parts on parts.id = part_id
    where engineer_id = ${id} group by parts.id having sum(quantity) <> 0 order by lower(parts.name), parts.id`,
  );
}

async function readOwed(db: Db, engineer: SignedIn): Promise<OwedDefective[]> {
  const owed = await selectDefectives(
    db,
    engineer,
    sql`d.state = 'withEngineer' and m.engineer_id = ${engineer.id}`,
  );
  return owed.map(({ part, call, fittedOn }) => ({
    ...{ partId: part.id, name: part.name, fittedOn },
    // A defective may outlive its call.
    callId: call?.id ?? null,
    label: call && labelOf(call),
  }));
}

export async function readOwnStock(db: Db, engineer: SignedIn): Promise<OwnStock | undefined> {
  const stamp = await readCatalogueStamp(db);
  const carried = await readCarried(db, engineer);
  const defectives = await readOwed(db, engineer);
  return stamp || carried.length + defectives.length > 0 ? { stamp, carried, defectives } : undefined;
}

/** A line that nobody asked for, and that came to nothing, is left out. */
export async function withLines(db: Db, { id }: SignedIn, jobs: Job[]): Promise<Job[]> {
  const lines = await queryJson<JobLine & { callId: number }>(
    db,
    sql`select l.id, call_id as "callId", event_key as key, words, quantity, state, expected_day as "expectedDay",
      (select ${PHONE_PART} from parts where id = l.part_id) as part, ${isAskedBy(id)} as "askedByHim",
      (engineer_id = ${id}) is true as "isHis", (${ASKED_SINCE_STEP}) is true as "withStep",
      (select max(day) from stock_movements m where line_id = l.id and kind = 'fit' and ${STANDS}) as "fittedOn"
    from part_lines l where call_id = any (${idArray(jobs.map((job) => job.id))})
      and (asked_by_name is not null or state <> 'cancelled') order by l.id`,
  );
  return jobs.map((job) => ({
    ...job,
    lines: lines.flatMap(({ callId, withStep, ...line }) =>
      callId === job.id
        ? { ...line, withStep: withStep && !job.closed && job.visit.state === "needsPart" }
        : [],
    ),
  }));
}

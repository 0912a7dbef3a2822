import { type SQL, sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { idArray } from "@/db/ids";
import { engineerLabelOf } from "@/lib/directory/masters/engineer-label";
import { CANCELLATION_IDS } from "@/lib/directory/masters/statuses";
import { Refusal } from "@/lib/platform/access/refusal";
import { callNotFound, masterName } from "@/lib/service/calls/select-calls";
import { FREE, PART_NAME } from "@/lib/stock/catalogue/select-parts";
import type { LineCall, PartLine } from "./line";

// Conditions here read a row of `part_lines` called `l`, and its row of `calls`.

export const IS_LIVE = sql`(not calls.closed and calls.deleted_at is null)`;
export const IS_CANCELLED = sql<boolean>`(calls.closed and calls.job_status_id in (${sql.raw(CANCELLATION_IDS)}))`;
export const IS_AWAITED = sql`l.state in ('requested', 'ordered')`;
export const IS_PENDING = sql`l.state in ('requested', 'ordered', 'received', 'issued')`;

export const LINE_CALL = sql`json_build_object(
  'id', calls.id, 'callNumber', calls.call_number, 'customerName', calls.customer_name, 'brandId', calls.brand_id,
  'brand', ${masterName("brandId")}, 'product', ${masterName("productId")}, 'modelNumber', calls.model_number,
  'serial', coalesce(calls.indoor_serial, calls.outdoor_serial), 'status', ${masterName("jobStatusId")},
  'engineerId', calls.engineer_id, 'engineer', ${masterName("engineerId")}, 'visitDate', calls.visit_date,
  'live', ${IS_LIVE}, 'inBin', calls.deleted_at is not null,
  'cancelled', ${IS_CANCELLED},
  'covered', (select brand_pays from warranties where id = calls.warranty_id))`;

const LINES = sql`part_lines l join calls on calls.id = l.call_id`;

/** The longest waiting first. A phone with no signal delivers its request late, so the day comes before the id. */
export function selectLines(db: Db, where: SQL): Promise<PartLine[]> {
  return queryJson(
    db,
    sql`select l.id, ${LINE_CALL} as call, (select ${PART_NAME} from parts where id = l.part_id) as part, words,
      photo_id as "photoId", quantity, state, order_number as "orderNumber", expected_day as "expectedDay", owner,
      l.engineer_id as "engineerId", ${sql.raw(engineerLabelOf("l.engineer_id"))} as engineer, event_key as "eventKey",
      asked_by_name as "askedByName", day,
      (select ${FREE} from (select l.part_id as id) parts) as free
    from ${LINES} where ${where} order by day, l.id`,
  );
}

async function lockCalls(db: Db, ids: SQL): Promise<void> {
  await db.execute(sql`select from calls where id in (${ids}) order by id for no key update`);
}

/** A line is changed only under its call's lock, so that closing the call cannot cross it. */
export async function lockLines(db: Db, where: SQL): Promise<PartLine[]> {
  await lockCalls(db, sql`select l.call_id from ${LINES} where ${where}`);
  return selectLines(db, where);
}

export async function lockLinesById(db: Db, ids: number[]): Promise<PartLine[]> {
  const lines = await lockLines(db, sql`l.id = any (${idArray(ids)})`);
  if (lines.length === new Set(ids).size) return lines;
  throw new Refusal("notFound", "This part is no longer on its call. The call may have been erased.");
}

export async function lockLine(db: Db, id: number): Promise<PartLine> {
  return (await lockLinesById(db, [id]))[0] as PartLine;
}

/** It may be in the bin. */
export async function lockLineCall(db: Db, id: number): Promise<LineCall> {
  await lockCalls(db, sql`${id}`);
  const [row] = await queryJson<{ call: LineCall }>(
    db,
    sql`select ${LINE_CALL} as call from calls where id = ${id}`,
  );
  if (!row) throw callNotFound();
  return row.call;
}

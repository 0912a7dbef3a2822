import { type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { idArray } from "@/db/ids";
import { CANCELLATION_IDS } from "@/lib/directory/masters/statuses";
import { bitOf, type ChangedCall } from "@/lib/service/calls/change/announce";
import type { CallDeed } from "@/lib/service/calls/change/announce-deed";
import { type Author, DISPATCHING, type SourceKind } from "@/lib/service/calls/change/source";
import { WITH_LATEST_VISIT } from "@/lib/service/visits/state";
import { AS_STORED, BOOKING, FRESH_DAYS, newsOf, WAS_SENT } from "./news";
import { queueUpdates, withdraw } from "./queue";
import { setUpsOn } from "./read-set-up";

/** Besides a plain save. The rest is bookkeeping, work done long ago, or a call that the customer did not ask for. */
const NEWS_SOURCES: SourceKind[] = [...DISPATCHING, "import", "parts"];

const BOOKS = bitOf("engineerId") | bitOf("visitDate");
const ENDS = bitOf("jobStatusId") | bitOf("deletedAt");

const DEED_KINDS = { slot: "visit", onTheWay: "onTheWay", estimate: "estimate", bill: "finished" } as const;

/** The office often bills after Finished has left. A job that was history then, or is by now, stays untold. */
const TOLD_FINISHED = sql`calls.closed and exists (
  select from customer_updates u join outbox on outbox.id = u.message_id
  where u.call_id = calls.id and u.kind = 'finished' and ${WAS_SENT}
    and u.caused_at > now() - make_interval(days => ${FRESH_DAYS}))`;

/** It must run before the visits follow the change, since it reads from them what was booked before. */
export async function tellCustomers(db: Db, author: Author, changed: ChangedCall[]): Promise<void> {
  if (author.source !== "undo" && !changed.some(({ touched }) => touched & (BOOKS | ENDS))) return;
  const on = await setUpsOn(db);
  if (on.length === 0) return;
  if (author.source === "undo")
    await withdraw(db, sql`u.import_id = ${author.importId}`, "The import was undone");

  const ended = changed.filter(({ before, touched }) => before && touched & ENDS).map(({ id }) => id);
  if (ended.length > 0) {
    const gone = sql`u.call_id in (select id from calls where id = any (${idArray(ended)})
      and (deleted_at is not null or job_status_id in (${sql.raw(CANCELLATION_IDS)})))`;
    await withdraw(db, gone, "The call was cancelled or deleted");
  }
  if (author.source && !NEWS_SOURCES.includes(author.source)) return;

  const concerned = changed.filter(({ touched }) => touched & (BOOKS | ENDS));
  const column = (of: (call: ChangedCall) => number): SQL => idArray(concerned.map(of));
  const change = {
    ...AS_STORED,
    formerStatusId: sql`nullif(told.status_id, 0)`,
    rebooked: sql`told.books <> 0`,
    from: sql`${WITH_LATEST_VISIT}
      join unnest(${column(({ id }) => id)}, ${column(({ before }) => before?.jobStatusId ?? 0)},
        ${column(({ touched }) => touched & BOOKS)}) told (id, status_id, books) on told.id = calls.id
      where calls.deleted_at is null`,
  };
  const importId = author.source === "import" ? author.importId : null;
  await queueUpdates(db, newsOf(change, on, importId !== null), importId);
}

export async function tellOfDeed(db: Db, deed: CallDeed, callIds: number[]): Promise<void> {
  if (deed === "answer") return;
  const kind = DEED_KINDS[deed];
  if (!(await setUpsOn(db)).some((each) => each.kind === kind)) return;
  const booking = kind === "visit" ? BOOKING : sql`null::text`;
  await queueUpdates(
    db,
    sql`select calls.id as call_id, ${kind}::text as kind, ${AS_STORED.phone} as phone, ${booking} as former_news
      from ${WITH_LATEST_VISIT} where calls.id = any (${idArray(callIds)}) and calls.deleted_at is null
                and ${deed === "bill" ? TOLD_FINISHED : sql`not calls.closed`} and (${kind !== "visit"} or ${booking} is not null)`,
  );
}

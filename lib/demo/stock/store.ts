import { type SQL, sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { SYSTEM } from "@/lib/platform/access/actor";
import { WAITS_FOR_PART } from "@/lib/service/visits/state";
import { type Posting, postAll } from "@/lib/stock/ledger/post";
import type { Day } from "@/lib/values/day";
import { TEAM_LEADERS } from "../vocabulary";
import { addDemoDefectives } from "./defectives";
import { addDemoParts, SUNDRIES } from "./parts";

const STOREKEEPER = { ...SYSTEM, name: TEAM_LEADERS[1] ?? "" };
const DAYS_KEPT = 45;
const [CAPACITOR, GAS] = SUNDRIES.map(({ code }) => code);

/** Each call with a part of its brand and appliance: the one that its Parts field names, or else the first. */
const CALLS = sql`calls join warranties on warranties.id = warranty_id join engineers on engineers.id = engineer_id
  join lateral (
    select id, brand_id from parts where (code = ${GAS} and calls.parts = 'Gas refill' and closed) or (brand_id = calls.brand_id
      and name like coalesce(calls.parts, '%') || ', ' || (select name from products where id = product_id))
    order by id limit 1) part on true`;

type Lines = { where: SQL; limit: number; state: SQL; day: SQL };

async function addLines(db: Db, { where, limit, state, day }: Lines): Promise<void> {
  await db.execute(sql`
    insert into part_lines (call_id, part_id, quantity, state, owner, engineer_id, asked_by_name, day)
    select call_id, part_id, 1, state, case when state not in ('requested', 'ordered') then owner end,
      case when state in ('issued', 'fitted') then engineer_id end, name, day
    from (select calls.id as call_id, part.id as part_id, ${state} as state, engineer_id, engineers.name, ${day} as day,
        case when brand_pays and part.brand_id is not null then 'brand' else 'centre' end as owner
      from ${CALLS} where ${where} and not exists (select from part_lines where call_id = calls.id)
      order by calls.id desc limit ${limit}) chosen
    order by day, call_id`);
}

async function addCallsLines(db: Db, today: SQL): Promise<void> {
  const asked = sql`least(visit_date, ${today})`;
  const isFitted = sql`gd_date > ${today} - ${DAYS_KEPT}::integer and calls.parts is not null`;
  await addLines(db, { where: isFitted, limit: 2000, state: sql`'fitted'`, day: asked });
  const isPending = sql`not closed and ${WAITS_FOR_PART}`;
  const state = sql`case when visit_date < ${today} - 1 and calls.id % 13 > 0 then 'ordered' else 'requested' end`;
  await addLines(db, { where: isPending, limit: 250, state, day: asked });
  const isAwaited = sql`not closed and not ${WAITS_FOR_PART} and remarks is not null and call_date < ${today}`;
  const earlier = sql`call_date`;
  await addLines(db, {
    where: sql`${isAwaited} and visit_date = ${today}`,
    limit: 12,
    state: sql`'issued'`,
    day: earlier,
  });
  await addLines(db, { where: isAwaited, limit: 7, state: sql`'received'`, day: earlier });
  const wasNotNeeded = sql`gd_date = ${today} and remarks is not null and calls.parts is null`;
  await addLines(db, { where: wasNotNeeded, limit: 3, state: sql`'issued'`, day: earlier });
  await db.execute(sql`update part_lines set expected_day = day + 3 + id % 6,
    order_number = 'SO' || to_char(day, 'MMDD') || (select 100 + brand_id from parts where id = part_id) where state = 'ordered'`);
  await db.execute(sql`update part_lines set part_id = null, words = 'Plastic knob of the front panel, grey'
    where id = (select max(id) from part_lines where state = 'requested')`);
}

/** The shelves and bags as they were first counted, and then each line's way to where it is. */
function readPostings(db: Db, today: SQL): Promise<Posting[]> {
  const opened = sql`${today} - ${DAYS_KEPT + 10}::integer`;
  const bags = sql`engineers, parts where code in (${CAPACITOR}, ${GAS})`;
  const inBag = sql`case unit when 'kg' then 1.5 else 2 end`;
  return queryJson(
    db,
    sql`select * from (
      select 'receive' as kind, id as "partId", 'centre' as owner, null::integer as "engineerId", null::integer as "callId",
        null::integer as "lineId", ${opened} as day, 'Opening stock' as note, false as free, 0 as step,
        case when brand_id is null then reorder_level * 2 else id % 5 + 2 end
          + (select count(*) from engineers where code in (${CAPACITOR}, ${GAS})) * ${inBag} as quantity
      from parts where reorder_level is not null
      union all
      select 'issue', parts.id, 'centre', engineers.id, null, null, ${opened}, null, false, 1, ${inBag} from ${bags}
      union all
      select kind, part_id, owner, case when step > 1 then l.engineer_id end, case when step > 1 then call_id end,
        case when step > 1 then l.id end, least(coalesce(gd_date, ${today}), ${today}),
        case when step = 1 then 'DN' || 52000 + l.id end, owner = 'brand', step, quantity
      from part_lines l join calls on calls.id = call_id
        join (values ('receive', 1), ('issue', 2), ('fit', 3)) steps (kind, step)
          on step <= array_position(array['received', 'issued', 'fitted'], state)
    ) postings order by day, step, "lineId", "partId"`,
  );
}

/** The last brand's part that was fitted left the store without being issued. */
function withOneShortfall(postings: Posting[]): Posting[] {
  const { lineId } = postings.findLast(({ kind, owner }) => kind === "fit" && owner === "brand") ?? {};
  return postings.flatMap((posting) => {
    if (posting.lineId !== lineId) return posting;
    return posting.kind === "issue" ? [] : { ...posting, flagged: true };
  });
}

/** Six weeks of parts for the calls that name one, and a day's queue for the storekeeper. */
export async function addDemoStore(db: Db, day: Day): Promise<void> {
  const today = sql`${day}::text::date`;
  await addDemoParts(db);
  await addCallsLines(db, today);
  await postAll(db, STOREKEEPER, withOneShortfall(await readPostings(db, today)));
  await db.execute(sql`update stock_movements set price = part_amount from calls
    where calls.id = call_id and kind = 'fit' and owner = 'centre' and part_amount > 0`);
  await addDemoDefectives(db, today, STOREKEEPER.name);
}

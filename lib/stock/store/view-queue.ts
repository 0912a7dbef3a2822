import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryJson } from "@/db/connection";
import { parts } from "@/db/schema/stock";
import type { Actor } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import { WAITS_FOR_PART } from "@/lib/service/visits/state";
import { BY_NAME } from "@/lib/stock/catalogue/list-parts";
import type { Holding } from "@/lib/stock/catalogue/part";
import { IS_LOW, keepsStock, selectParts } from "@/lib/stock/catalogue/select-parts";
import { STOREKEEPERS } from "@/lib/stock/catalogue/storekeepers";
import { selectDefectives } from "@/lib/stock/defectives/select-defectives";
import { isAwaited, ownerInStock, type PartLine } from "@/lib/stock/lines/line";
import { IS_LIVE, IS_PENDING, LINE_CALL, selectLines } from "@/lib/stock/lines/select-lines";
import { exact } from "@/lib/values/quantity";
import { selectCarried } from "./bags";
import { isUnused, type StoreQueue } from "./queue";

const MOST_LISTED = 200;

/** The awaited lines that free stock can fill. Each part is counted once, for whoever has waited longest. */
function fillable(lines: PartLine[]): Set<PartLine> {
  const left = new Map<number | undefined, Holding>();
  const found = new Set<PartLine>();
  for (const line of lines.filter(({ state, call }) => isAwaited(state) && call.live)) {
    const free = left.get(line.part?.id) ?? line.free;
    const owner = ownerInStock({ ...line, free });
    if (!owner) continue;
    left.set(line.part?.id, { ...free, [owner]: exact(free[owner] - line.quantity) });
    found.add(line);
  }
  return found;
}

function readUnnamed(db: Db): Promise<StoreQueue["unnamed"]> {
  return queryJson<{ call: StoreQueue["unnamed"][number] }>(
    db,
    sql`select ${LINE_CALL}::jsonb || jsonb_build_object('parts', left(calls.parts, 500)) as call from calls
    where ${IS_LIVE} and ${WAITS_FOR_PART}
      and not exists (select from part_lines l where l.call_id = calls.id and ${IS_PENDING})
    order by call_date desc, id desc limit ${MOST_LISTED}`,
  ).then((rows) => rows.map(({ call }) => call));
}

const byExpectedDay = (a: PartLine, b: PartLine): number =>
  (a.expectedDay ?? "9").localeCompare(b.expectedDay ?? "9");

export async function readQueue(db: Db, actor: Actor): Promise<StoreQueue> {
  const [keeps, lines, unnamed, defectives, flagged, low, lowCount] = await Promise.all([
    keepsStock(db),
    selectLines(db, sql`${IS_PENDING} and (${IS_LIVE} or state in ('ordered', 'issued'))`),
    readUnnamed(db),
    selectDefectives(db, actor, sql`d.state = 'withEngineer'`),
    selectCarried(db, sql`b.quantity < 0`),
    selectParts(db, actor, sql`${IS_LOW} order by ${BY_NAME} limit ${MOST_LISTED}`),
    db.$count(parts, IS_LOW),
  ]);
  const inStock = fillable(lines);
  const lacking = lines.filter((line) => !inStock.has(line));
  return {
    ...{ today: today(), keepsStock: keeps, unnamed, defectives, flagged, low, lowCount },
    toOrder: lacking.filter(({ state }) => state === "requested"),
    awaited: lacking.filter(({ state }) => state === "ordered").sort(byExpectedDay),
    toIssue: lines.filter((line) => line.state === "received" || inStock.has(line)),
    unused: lines.filter((line) => line.state === "issued" && isUnused(line)),
  };
}

export const viewStore = query({
  ...STOREKEEPERS,
  input: z.object({}),
  run: ({ db, actor }): Promise<StoreQueue> => readQueue(db, actor),
});

/** What engineers have to bring back, without the rest of the queue. Null in a centre that keeps no stock. */
export const listReturnsOwed = query({
  ...STOREKEEPERS,
  input: z.object({}),
  async run({ db, actor }): Promise<Pick<StoreQueue, "unused" | "defectives"> | null> {
    if (!(await keepsStock(db))) return null;
    const [issued, defectives] = await Promise.all([
      selectLines(db, sql`state = 'issued'`),
      selectDefectives(db, actor, sql`d.state = 'withEngineer'`),
    ]);
    return { unused: issued.filter(isUnused), defectives };
  },
});

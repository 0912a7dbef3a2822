import { eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryJson } from "@/db/connection";
import { challans } from "@/db/schema/stock";
import { type Actor, SYSTEM } from "@/lib/platform/access/actor";
import { byId, idInput, pageInput } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { listInput, noteInput } from "@/lib/stock/catalogue/inputs";
import { lockStock } from "@/lib/stock/catalogue/lock-stock";
import { seesCosts } from "@/lib/stock/catalogue/select-parts";
import { STOREKEEPERS } from "@/lib/stock/catalogue/storekeepers";
import { pageWithin } from "@/lib/values/page";
import { lockDefectives, moveDefectives } from "./change-defectives";
import {
  type Challan,
  type ChallanHead,
  type ChallanItem,
  type ChallanPage,
  challanNumber,
  type Defective,
  type Sender,
} from "./defective";
import { selectDefectives } from "./select-defectives";

const CHALLANS_A_PAGE = 25;

function selectHeads(db: Db, rest: SQL): Promise<ChallanHead[]> {
  return queryJson(
    db,
    sql`select id, brand_name as brand, carrier, day, by_name as "byName", cancelled_by_name as "cancelledByName",
      jsonb_array_length(items) as pieces,
      (select count(*) from defectives where challan_id = challans.id and state = 'sent') as unanswered
    from (select * from challans where ${rest}) challans`,
  );
}

/** The billing details of the challan's own time, or the first that were saved after it. */
async function readSender(db: Db, id: number): Promise<Sender | null> {
  const [sender] = await queryJson<Sender>(
    db,
    sql`select legal_name as "legalName", address, gstin from billing_profiles p, challans c where c.id = ${id}
      order by case when p.created_at <= c.created_at then p.id end desc nulls last, p.id limit 1`,
  );
  return sender ?? null;
}

async function findChallan(db: Db, actor: Actor, id: number): Promise<Challan> {
  const [head] = await selectHeads(db, sql`id = ${id}`);
  if (!head) throw new Refusal("notFound", "There is no such challan");
  const [stored] = await db.select({ items: challans.items }).from(challans).where(eq(challans.id, id));
  const items = ((stored?.items ?? []) as ChallanItem[]).map(({ value, ...item }) => ({
    ...item,
    ...(seesCosts(actor) && { value }),
  }));
  const defectives = await selectDefectives(db, actor, sql`d.challan_id = ${id}`);
  return { ...head, sender: await readSender(db, id), items, defectives };
}

function itemOf({ part: { code, name, hsn }, call, fittedOn, value }: Defective): ChallanItem {
  const { callNumber, customerName, modelNumber, serial } = call;
  return { code, name, hsn, callNumber, customerName, modelNumber, serial, fittedOn, value };
}

/** Sends one brand's defectives from the store. Numbers are taken under the stock's lock, so they have no gap. */
export const createChallan = command({
  ...STOREKEEPERS,
  keyedAs: "createChallan",
  input: z.object({ ids: listInput(idInput), carrier: noteInput }),
  async run({ db, actor, input: { ids, carrier } }): Promise<Challan> {
    // The paper keeps the values, whoever made it.
    const going = await lockDefectives(db, SYSTEM, ids, ["inStore"]);
    const { brandId, brand: brandName } = going[0] as Defective;
    if (going.some((each) => each.brandId !== brandId))
      throw new Refusal("invalid", "A challan goes to one brand. Choose only that brand's defectives.");
    const next = sql`(select coalesce(max(id), 0) + 1 from challans)`;
    const [{ id } = { id: 0 }] = await db
      .insert(challans)
      .values({
        id: next,
        brandId,
        brandName,
        carrier,
        items: going.map(itemOf),
        day: today(),
        byName: actor.name,
      })
      .returning({ id: challans.id });
    await moveDefectives(db, actor, going, { state: "sent", challanId: id }, challanNumber(id));
    return findChallan(db, actor, id);
  },
});

/** Its defectives are in the store again, and its number stays used. */
export const cancelChallan = command({
  ...STOREKEEPERS,
  input: byId,
  async run({ db, actor, input: { id } }): Promise<Challan> {
    await lockStock(db);
    const challan = await findChallan(db, actor, id);
    if (challan.cancelledByName) return challan;
    if (challan.unanswered < challan.pieces)
      throw new Refusal("conflict", "The brand has answered for some of this challan. Take that back first.");
    await db.update(challans).set({ cancelledByName: actor.name }).where(eq(challans.id, id));
    const why = `${challanNumber(id)} was cancelled`;
    await moveDefectives(db, actor, challan.defectives, { state: "inStore", challanId: null }, why);
    return findChallan(db, actor, id);
  },
});

export const viewChallan = query({
  ...STOREKEEPERS,
  input: byId,
  run: ({ db, actor, input }): Promise<Challan> => findChallan(db, actor, input.id),
});

/** The newest first. */
export const listChallans = query({
  ...STOREKEEPERS,
  input: z.object({ page: pageInput }),
  async run({ db, input }): Promise<ChallanPage> {
    const total = await db.$count(challans);
    const page = pageWithin(input.page, total, CHALLANS_A_PAGE);
    const rest = sql`true order by id desc limit ${CHALLANS_A_PAGE} offset ${(page - 1) * CHALLANS_A_PAGE}`;
    return { rows: await selectHeads(db, rest), total, page, pageSize: CHALLANS_A_PAGE };
  },
});

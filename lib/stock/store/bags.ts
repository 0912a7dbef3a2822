import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryJson } from "@/db/connection";
import { engineerLabelOf } from "@/lib/directory/masters/engineer-label";
import { findMaster } from "@/lib/directory/masters/records";
import type { Actor } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { PART_NAME } from "@/lib/stock/catalogue/select-parts";
import { STOREKEEPERS } from "@/lib/stock/catalogue/storekeepers";
import { selectDefectives } from "@/lib/stock/defectives/select-defectives";
import { IS_LIVE, selectLines } from "@/lib/stock/lines/select-lines";
import type { Bag, Carried } from "./queue";

/** `where` reads a row of `stock_balances` called `b`. */
export function selectCarried(db: Db, where: SQL): Promise<Carried[]> {
  return queryJson(
    db,
    sql`select b.engineer_id as "engineerId", ${sql.raw(engineerLabelOf("b.engineer_id"))} as engineer,
      ${PART_NAME} as part, b.owner, b.quantity,
      b.quantity - (select coalesce(sum(l.quantity), 0) from part_lines l
        where (l.part_id, l.state, l.engineer_id, l.owner) = (b.part_id, 'issued', b.engineer_id, b.owner)) as spare
    from stock_balances b join parts on parts.id = b.part_id
    where b.engineer_id is not null and ${where} order by 2, lower(parts.name), b.owner`,
  );
}

async function readBag(db: Db, actor: Actor, engineerId: number): Promise<Omit<Bag, "engineer">> {
  const lines = await selectLines(db, sql`l.engineer_id = ${engineerId} and state = 'issued'`);
  return {
    carried: await selectCarried(db, sql`b.engineer_id = ${engineerId}`),
    issued: lines,
    toCollect: await selectLines(
      db,
      sql`state = 'received' and calls.engineer_id = ${engineerId} and ${IS_LIVE}`,
    ),
    defectives: await selectDefectives(
      db,
      actor,
      sql`d.state = 'withEngineer' and m.engineer_id = ${engineerId}`,
    ),
  };
}

/** All that passes between the store and one engineer. */
export const viewBag = query({
  ...STOREKEEPERS,
  input: z.object({ engineerId: idInput }),
  async run({ db, actor, input: { engineerId } }): Promise<Bag> {
    const { name, label = name } = await findMaster(db, "engineer", engineerId);
    return { engineer: { id: engineerId, name: label }, ...(await readBag(db, actor, engineerId)) };
  },
});

import { sql } from "drizzle-orm";
import { z } from "zod";
import { calls } from "@/db/schema/calls";
import { STAFF } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { callNotFound } from "@/lib/service/calls/select-calls";
import { keepsStock } from "@/lib/stock/catalogue/select-parts";
import type { Defective } from "@/lib/stock/defectives/defective";
import { selectDefectives } from "@/lib/stock/defectives/select-defectives";
import type { Movement } from "@/lib/stock/ledger/movement";
import { STANDS, selectMovements } from "@/lib/stock/ledger/select-movements";
import type { PartLine } from "@/lib/stock/lines/line";
import { IS_CANCELLED, selectLines } from "@/lib/stock/lines/select-lines";

export type CallParts = {
  keepsStock: boolean;
  /** A cancelled call takes no fit from the office. */
  cancelled: boolean;
  lines: PartLine[];
  /** Those that stand, with the names and prices of their day. A bill starts from these. */
  fits: Movement[];
  defectives: Defective[];
};

export const listCallParts = query({
  roles: STAFF,
  input: z.object({ callId: idInput }),
  async run({ db, actor, input: { callId } }): Promise<CallParts> {
    const isSeen = sql`id = ${callId} and (deleted_at is null or ${actor.role === "admin"})`;
    const [call] = await db.select({ cancelled: IS_CANCELLED }).from(calls).where(isSeen);
    if (!call) throw callNotFound();
    const [keeps, lines, fits, defectives] = await Promise.all([
      keepsStock(db),
      selectLines(db, sql`l.call_id = ${callId}`),
      selectMovements(db, actor, sql`call_id = ${callId} and kind = 'fit' and ${STANDS} order by id`),
      selectDefectives(db, actor, sql`m.call_id = ${callId}`),
    ]);
    return { ...call, keepsStock: keeps, lines, fits, defectives };
  },
});

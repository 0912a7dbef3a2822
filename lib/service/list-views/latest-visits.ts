import { sql } from "drizzle-orm";
import { z } from "zod";
import { queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { STAFF } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { callCondition } from "@/lib/service/calls/filter";
import { STATE, WITH_LATEST_VISIT } from "@/lib/service/visits/state";
import type { Visit } from "@/lib/service/visits/visit";

/** By the call's id. */
export type LatestVisits = Record<number, Pick<Visit, "slot" | "state">>;

/** What the Visit column adds to the Visit Date of a page of calls. */
export const latestVisits = query({
  roles: STAFF,
  input: z.object({ callIds: z.array(idInput).max(1000) }),
  async run({ db, actor, input: { callIds } }): Promise<LatestVisits> {
    const rows = await queryRows<{ id: number } & LatestVisits[number]>(
      db,
      sql`select calls.id, v.slot, ${STATE} as state from ${WITH_LATEST_VISIT}
        where calls.id = any (${idArray(callIds)}) and v.id is not null and ${callCondition(actor)}`,
    );
    return Object.fromEntries(rows.map(({ id, ...visit }) => [id, visit]));
  },
});

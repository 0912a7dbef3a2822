import { sql } from "drizzle-orm";
import { idArray } from "@/db/ids";
import { partLines } from "@/db/schema/stock";
import { type CallListener, touching } from "@/lib/service/calls/change/announce";
import { IS_LIVE } from "./select-lines";
import { AWAITED_AGAIN } from "./write-line";

/** A call that is closed or binned gives up what was set aside for it. If it comes back, it asks again. */
export const freeSetAside: CallListener = async (db, _author, changed) => {
  const edited = changed.filter(({ before }) => before !== null);
  const ids = touching(edited, ["jobStatusId", "deletedAt"]);
  if (ids.length === 0) return;
  await db
    .update(partLines)
    .set(AWAITED_AGAIN)
    .where(sql`state = 'received' and call_id = any (${idArray(ids)})
      and not (select ${IS_LIVE} from calls where id = call_id)`);
};

import { and, isNull } from "drizzle-orm";
import { z } from "zod";
import { listViews } from "@/db/schema/list-views";
import { STAFF } from "@/lib/platform/access/actor";
import { command } from "@/lib/platform/access/operation";
import { COLUMN_KEYS, tidyColumns } from "./columns";
import { asOwner, ownedBy } from "./owner";

/** Null goes back to the standard columns. */
export const rememberColumns = command({
  roles: STAFF,
  input: z.object({ columns: z.array(z.enum(COLUMN_KEYS)).max(COLUMN_KEYS.length).nullable() }),
  async run({ db, actor, input: { columns } }): Promise<void> {
    await db.delete(listViews).where(and(ownedBy(actor), isNull(listViews.name)));
    if (!columns) return;
    // Of two browsers that choose at the same moment, the first stands.
    await db
      .insert(listViews)
      .values({ ...asOwner(actor), query: `columns=${tidyColumns(columns)}` })
      .onConflictDoNothing();
  },
});

import { eq, getTableName, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { textInput } from "@/lib/platform/access/inputs";
import { Refusal } from "@/lib/platform/access/refusal";
import { SHORT_TEXT } from "@/lib/values/text";
import type { Master, MasterKind } from "./master";
import { MASTER_TABLES } from "./tables";

export const nameInput = textInput(SHORT_TEXT);

const nameTaken = (): Refusal => Refusal.onField("conflict", "name", "This name already exists");

export const NAME_CONSTRAINTS = Object.fromEntries(
  Object.values(MASTER_TABLES).map(({ table }) => [`${getTableName(table)}_name_unique`, nameTaken]),
);

/** A name stands for one value, so once it is in use again it is nobody's former name. */
export async function claimName(db: Db, kind: MasterKind, name: string): Promise<void> {
  const { table } = MASTER_TABLES[kind];
  const spellings = sql`select spelling from unnest(${table.formerNames}) spelling`;
  await db
    .update(table)
    .set({ formerNames: sql`array(${spellings} where lower(spelling) <> lower(${name}))` })
    .where(sql`exists (${spellings} where lower(spelling) = lower(${name}))`);
}

/** Adds to the names by which imports know a value. Its present name is never one of them. */
export async function keepFormerNames(
  db: Db,
  kind: MasterKind,
  master: Master,
  added: string[],
): Promise<void> {
  const { table } = MASTER_TABLES[kind];
  const formerNames = [...master.formerNames, ...added];
  await db.update(table).set({ formerNames }).where(eq(table.id, master.id));
  await claimName(db, kind, master.name);
}

import { eq, getTableName, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { textInput } from "@/lib/platform/access/inputs";
import { Refusal } from "@/lib/platform/access/refusal";
import { SHORT_TEXT } from "@/lib/values/text";
import { type Master, type MasterKind, NAME_ONLY_KINDS } from "./master";
import { tidyName } from "./spelling";
import { MASTER_TABLES } from "./tables";

export const nameInput = textInput(SHORT_TEXT).transform(tidyName);

/** Keeps the values of a master that have this name, or had it before a rename or a merge. */
export const answersTo = (name: string): SQL =>
  sql`name_key(${name}) in (select name_key(spelling) from unnest(former_names || name) spelling)`;

const nameTaken = (): Refusal => Refusal.onField("conflict", "name", "This name already exists");

export const NAME_CONSTRAINTS = Object.fromEntries(
  NAME_ONLY_KINDS.map((kind) => [`${getTableName(MASTER_TABLES[kind].table)}_name_unique`, nameTaken]),
);

/**
 * Whether another value has this name. The unique index keeps new names apart, but cannot see through the runs of
 * spaces that an older database may hold. Engineers may share a name.
 */
export async function isNameTaken(db: Db, kind: MasterKind, name: string, ownId = 0): Promise<boolean> {
  if (kind === "engineer") return false;
  const { table } = MASTER_TABLES[kind];
  return (
    (await db.$count(table, sql`name_key(${table.name}) = name_key(${name}) and ${table.id} <> ${ownId}`)) > 0
  );
}

/** The name to store when an edit sends this one. */
export async function nameAfterEdit(
  db: Db,
  kind: MasterKind,
  before: Master,
  sent?: string,
): Promise<string> {
  if (sent === undefined) return before.name;
  if (!(await isNameTaken(db, kind, sent, before.id))) return sent;
  // One of two older names that differ only in their spaces, merely sent back.
  if (sent === tidyName(before.name)) return before.name;
  throw nameTaken();
}

/** Once a name is in use again, it is nobody's former name. */
export async function claimName(db: Db, kind: MasterKind, name: string): Promise<void> {
  const { table } = MASTER_TABLES[kind];
  const spellings = sql`select spelling from unnest(${table.formerNames}) spelling`;
  await db
    .update(table)
    .set({ formerNames: sql`array(${spellings} where name_key(spelling) <> name_key(${name}))` })
    .where(sql`exists (${spellings} where name_key(spelling) = name_key(${name}))`);
  // Imports prefer the exact spelling, so an older namesake with a run of spaces would lose his calls unnoticed.
  const spacedOut = sql`name_key(${table.name}) = name_key(${name}) and lower(${table.name}) <> name_key(${name})`;
  if (kind === "engineer" && name === tidyName(name)) await db.update(table).set({ name }).where(spacedOut);
}

/** Adds to the names by which imports know a value. Its present name is never one of them. */
export async function keepFormerNames(
  db: Db,
  kind: MasterKind,
  master: Master,
  added: string[],
): Promise<void> {
  const { table } = MASTER_TABLES[kind];
  const formerNames = [...new Set([...master.formerNames, ...added])];
  await db.update(table).set({ formerNames }).where(eq(table.id, master.id));
  await claimName(db, kind, master.name);
}

import { and, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { listViews } from "@/db/schema/list-views";
import { tidyName } from "@/lib/directory/masters/spelling";
import { type SignedIn, STAFF } from "@/lib/platform/access/actor";
import { byId, idInput, textInput } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { asOwner, ownedBy } from "./owner";
import { type ListView, VIEW_NAME_LENGTH } from "./view-query";

export const MOST_VIEWS = 50;

/** `usual` holds the columns that the person chose for the list itself, in the form of a view's query. */
export type MyViews = { usual: string | null; views: ListView[] };

const nameInput = textInput(VIEW_NAME_LENGTH).transform(tidyName);
const queryInput = textInput(4000);

const constraints = {
  list_views_name_unique: (): Refusal =>
    Refusal.onField("conflict", "name", "You already have a view with this name"),
};

const ownNamed = (actor: SignedIn): SQL | undefined => and(ownedBy(actor), isNotNull(listViews.name));

export const myViews = query({
  roles: STAFF,
  input: z.object({}),
  async run({ db, actor }): Promise<MyViews> {
    const rows = await db
      .select({ id: listViews.id, name: listViews.name, query: listViews.query })
      .from(listViews)
      .where(ownedBy(actor))
      .orderBy(sql`lower(${listViews.name})`);
    return {
      usual: rows.find(({ name }) => name === null)?.query ?? null,
      views: rows.filter((row): row is ListView => row.name !== null),
    };
  },
});

export const addView = command({
  roles: STAFF,
  input: z.object({ name: nameInput, query: queryInput }),
  keyedAs: "addView",
  constraints,
  async run({ db, actor, input }): Promise<{ id: number }> {
    if ((await db.$count(listViews, ownNamed(actor))) >= MOST_VIEWS)
      throw new Refusal("conflict", `You can keep ${MOST_VIEWS} views. Delete or update one of them.`);
    const [added] = await db
      .insert(listViews)
      .values({ ...asOwner(actor), ...input })
      .returning({ id: listViews.id });
    return added as { id: number };
  },
});

/** Without `query`, this only renames. */
export const changeView = command({
  roles: STAFF,
  input: z.object({ id: idInput, name: nameInput, query: queryInput.optional() }),
  constraints,
  async run({ db, actor, input: { id, ...changes } }): Promise<{ id: number }> {
    const [changed] = await db
      .update(listViews)
      .set(changes)
      .where(and(ownNamed(actor), eq(listViews.id, id)))
      .returning({ id: listViews.id });
    if (!changed) throw new Refusal("notFound", "This view has been deleted. Save it as a new one.");
    return changed;
  },
});

export const deleteView = command({
  roles: STAFF,
  input: byId,
  async run({ db, actor, input: { id } }): Promise<void> {
    await db.delete(listViews).where(and(ownNamed(actor), eq(listViews.id, id)));
  },
});

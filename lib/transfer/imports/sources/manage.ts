import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { importSources, sourceValues } from "@/db/schema/imports";
import { nameInput } from "@/lib/directory/masters/names";
import { lockMasterLists } from "@/lib/directory/masters/records";
import { ADMIN } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { seesPartTwo } from "@/lib/service/calls/select-calls";
import { rememberedHolds } from "../actual-receive";
import { valueInput } from "../answers";
import { ACTUAL_HOLDS, FILL_IN_FIELDS, withFillIn, withMatch } from "../choices";
import { choicesInput, storable } from "../inputs";
import { fillsPartTwo } from "../part-two";
import { COLUMN_FIELDS } from "../reader/column-fields";
import { rematch } from "../reader/plan";
import { IMPORTERS } from "../staging";
import { type OurValues, readOurValues, resolveTarget } from "../values/our-values";
import { checkMaySayActual } from "../within-duties";
import { overrulesPartTwo, partTwoKeys } from "./part-two-columns";
import { readSources, rememberValues } from "./remember";
import type { Source } from "./source";

export const listSources = query({
  roles: IMPORTERS,
  duty: "imports",
  input: z.object({}),
  run: ({ db }): Promise<Source[]> => readSources(db),
});

export const listOurValues = query({
  roles: ADMIN,
  duty: "imports",
  input: z.object({}),
  run: ({ db }): Promise<OurValues> => readOurValues(db),
});

export type SourceValue = z.output<typeof valueInput>;

/** Each of a source's words, and what it stands for today. */
export const listSourceValues = query({
  roles: ADMIN,
  duty: "imports",
  input: byId,
  async run({ db, input }): Promise<SourceValue[]> {
    const ours = await readOurValues(db);
    const { kind, key, written, target, sourceId } = sourceValues;
    const stored = await db
      .select({ kind, written, target })
      .from(sourceValues)
      .where(eq(sourceId, input.id))
      .orderBy(kind, key);
    return stored.map((value) => ({ ...value, target: resolveTarget(ours, value).target }));
  },
});

/** Each key corrects one thing, so that two admins' corrections both stand. Calls already imported do not change. */
export const correctSource = command({
  roles: ADMIN,
  duty: "imports",
  input: byId.extend({
    name: nameInput.optional(),
    column: z.object({ key: storable, field: z.enum(COLUMN_FIELDS).nullable() }).optional(),
    fillIn: z.object({ field: z.enum(FILL_IN_FIELDS), value: nameInput.nullable() }).optional(),
    value: valueInput.optional(),
    options: choicesInput
      .pick({ update: true, dateOrder: true, skipHidden: true })
      .extend({ actualHolds: z.enum(ACTUAL_HOLDS).optional() })
      .optional(),
  }),
  constraints: {
    import_sources_name_unique: () => Refusal.onField("conflict", "name", "Another source has this name"),
  },
  async run({ db, actor, input: { id, name, column, fillIn, value, options } }): Promise<void> {
    await lockMasterLists(db);
    const source = (await readSources(db)).find((other) => other.id === id);
    if (!source) throw new Refusal("notFound", "This source has been forgotten.");
    if (
      column &&
      !seesPartTwo(actor) &&
      (fillsPartTwo(column.field) || partTwoKeys(source).includes(column.key))
    ) {
      throw new Refusal("forbidden", "Changing a Part II column takes the accounts duty.");
    }
    if (options?.actualHolds) checkMaySayActual(actor);
    let choices = { ...source.choices, ...options };
    if (column) choices = withMatch(choices, column.key, column.field);
    if (fillIn) choices = withFillIn(choices, fillIn.field, fillIn.value);
    const columns = rematch(source.columns, choices.matches);
    choices.actualHolds = options?.actualHolds ?? rememberedHolds(source, { columns });
    await db.update(importSources).set({ name, choices, columns }).where(eq(importSources.id, id));
    if (value) await rememberValues(db, id, [value]);
  },
});

/** Its calls and imports stay. Its next file is asked about afresh. */
export const forgetSource = command({
  roles: ADMIN,
  duty: "imports",
  input: byId,
  async run({ db, actor, input }): Promise<void> {
    await lockMasterLists(db);
    const source = (await readSources(db)).find(({ id }) => id === input.id);
    if (source && !seesPartTwo(actor) && overrulesPartTwo(source)) {
      throw new Refusal(
        "forbidden",
        "This source's Part II columns were chosen by hand, so forgetting it takes the accounts duty.",
      );
    }
    await db
      .delete(importSources)
      .where(and(eq(importSources.id, input.id), eq(importSources.kind, "calls")));
  },
});

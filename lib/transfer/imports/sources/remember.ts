import { and, desc, eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { importSources, sourceValues } from "@/db/schema/imports";
import { nameKey } from "@/lib/directory/masters/spelling";
import type { Actor } from "@/lib/platform/access/actor";
import { hasDuty } from "@/lib/platform/access/duties";
import { seesPartTwo } from "@/lib/service/calls/select-calls";
import { rememberedHolds } from "../actual-receive";
import type { Answers, ValueAnswer } from "../answers";
import type { Import } from "../staging";
import { keepingPartTwo } from "./part-two-columns";
import { isAlike } from "./recognise";
import { type Source, suggestedName } from "./source";

/** The sources of calls, the most recently used first. */
export async function readSources(db: Db): Promise<Source[]> {
  const { id, name, fileName, columns, choices, usedAt } = importSources;
  const found = await db
    .select({ id, name, fileName, columns, choices })
    .from(importSources)
    .where(eq(importSources.kind, "calls"))
    .orderBy(desc(usedAt), desc(id));
  return found as Source[];
}

/**
 * The source that an import belongs to, or the free name for a new one. Another of the same morning's files may
 * have created it since the preview.
 */
export async function findSource(
  db: Db,
  { fileName, plan }: Import,
  wanted: Answers["source"],
): Promise<{ id?: number; name: string }> {
  const sources = await readSources(db);
  const picked = sources.find(({ id }) => id === wanted?.id);
  if (picked) return { id: picked.id, name: picked.name };
  const stem = wanted?.name ?? suggestedName(fileName, plan);
  for (let turn = 1; ; turn++) {
    const name = turn === 1 ? stem : `${stem} ${turn}`;
    const holder = sources.find((source) => nameKey(source.name) === nameKey(name));
    if (!holder) return { name };
    const sameBrand = holder.choices.fillIns?.brandId === plan.fillIns.brandId;
    if (sameBrand && isAlike(holder, plan)) return { id: holder.id, name: holder.name };
  }
}

/** A word that stands for itself, or for no engineer, needs no entry. */
export async function rememberValues(db: Db, sourceId: number, values: ValueAnswer[]): Promise<void> {
  for (const { kind, written, target } of values) {
    const key = nameKey(written);
    await db
      .delete(sourceValues)
      .where(
        and(eq(sourceValues.sourceId, sourceId), eq(sourceValues.kind, kind), eq(sourceValues.key, key)),
      );
    if (target && nameKey(target) !== key) {
      await db.insert(sourceValues).values({ sourceId, kind, key, written, target });
    }
  }
}

/** Keeps how this file was read, for the source's next. Returns the source's id. */
export async function rememberSource(
  db: Db,
  actor: Actor,
  { fileName, plan }: Import,
  { id, name }: { id?: number; name: string },
  { values, source, guess, actualHolds: said }: Answers,
): Promise<number> {
  const before = (await readSources(db)).find((other) => other.id === id);
  const decided = hasDuty(actor, "cash") && guess !== "unattended" ? said : undefined;
  const actualHolds = decided ?? rememberedHolds(before, plan);
  const read = {
    columns: plan.columns,
    choices: { ...plan.choices, actualHolds, ...(source?.update !== undefined && { update: source.update }) },
  };
  const { columns, choices } = seesPartTwo(actor) ? read : keepingPartTwo(read, before);
  const latest = { fileName, columns, usedAt: sql`clock_timestamp()` };
  const [kept] = id
    ? await db
        .update(importSources)
        .set({ ...latest, choices })
        .where(eq(importSources.id, id))
        .returning({ id: importSources.id })
    : await db
        .insert(importSources)
        .values({ ...latest, name, choices })
        .returning({ id: importSources.id });
  if (!kept) throw new Error("The source was not stored");
  await rememberValues(db, kept.id, values);
  return kept.id;
}

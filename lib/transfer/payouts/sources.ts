import { and, desc, eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { importSources } from "@/db/schema/imports";
import { brands } from "@/db/schema/masters";
import { lockMasterLists } from "@/lib/directory/masters/records";
import { nameKey } from "@/lib/directory/masters/spelling";
import { ADMIN } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { isAlike } from "../imports/sources/recognise";
import type { PayoutColumn, PayoutSource, Settings } from "./plan";

const OF_PAYOUTS = eq(importSources.kind, "payouts");

/** The most recently used first. */
export async function readPayoutSources(db: Db): Promise<PayoutSource[]> {
  const { id, name, fileName, columns, choices, usedAt, brandId } = importSources;
  const found = await db
    .select({ id, name, fileName, columns, choices, brandId: brands.id, brand: brands.name })
    .from(importSources)
    .innerJoin(brands, eq(brands.id, brandId))
    .where(OF_PAYOUTS)
    .orderBy(desc(usedAt), desc(id));
  return found.map(({ choices, columns, ...source }) => ({
    ...source,
    ...(choices as Omit<Settings, "columns">),
    columns: columns as PayoutColumn[],
  }));
}

/** Keeps how this file was read, for the brand's next one with such headings. The caller holds the master lists. */
export async function rememberPayoutSource(
  db: Db,
  brand: { id: number; name: string },
  fileName: string,
  { columns, terms, statuses }: Settings,
): Promise<void> {
  const sources = await readPayoutSources(db);
  const latest = { fileName, columns, choices: { terms, statuses }, usedAt: sql`clock_timestamp()` };
  const known = sources.find((source) => source.brandId === brand.id && isAlike(source, { columns }));
  if (known) {
    await db.update(importSources).set(latest).where(eq(importSources.id, known.id));
    return;
  }
  const taken = new Set(sources.map(({ name }) => nameKey(name)));
  let name = `${brand.name} payouts`;
  for (let turn = 2; taken.has(nameKey(name)); turn++) name = `${brand.name} payouts ${turn}`;
  await db.insert(importSources).values({ ...latest, name, kind: "payouts", brandId: brand.id });
}

export const listPayoutSources = query({
  roles: ADMIN,
  duty: "accounts",
  input: z.object({}),
  run: ({ db }): Promise<PayoutSource[]> => readPayoutSources(db),
});

/** Its files stay. Its next one is guessed at afresh. */
export const forgetPayoutSource = command({
  roles: ADMIN,
  duty: "accounts",
  input: byId,
  async run({ db, input }): Promise<void> {
    await lockMasterLists(db);
    await db.delete(importSources).where(and(OF_PAYOUTS, eq(importSources.id, input.id)));
  },
});

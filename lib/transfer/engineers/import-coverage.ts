import { inArray } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { brands, engineers, products } from "@/db/schema/masters";
import { engineerDetails } from "@/lib/directory/masters/engineers";
import { nameInput } from "@/lib/directory/masters/names";
import { lockMasterLists } from "@/lib/directory/masters/records";
import { findByName } from "@/lib/directory/masters/spelling";
import { ADMIN } from "@/lib/platform/access/actor";
import { command, query } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import type { Coverage } from "@/lib/service/coverage/coverage";
import { coverageInput, listInput } from "@/lib/service/coverage/inputs";
import {
  type Catalogue,
  type Named,
  type NamedCoverage,
  nameCoverage,
  USUAL_CAPACITY,
} from "@/lib/service/coverage/named";
import { readCrew } from "@/lib/service/coverage/read-crew";
import { readCatalogue, stampOf, storeCoverage, tidyCoverage } from "@/lib/service/coverage/store";
import { readOurValues } from "@/lib/transfer/imports/values/our-values";
import { type NewNames, nameMatcher } from "./match-names";
import { type CoverageRow, MAX_ENGINEERS } from "./roster";

export const writtenCoverageInput = coverageInput
  .omit({ productIds: true, brandIds: true })
  .extend({ products: listInput(nameInput), brands: listInput(nameInput) })
  .partial();

const rowsInput = z.object({
  rows: z
    .array(engineerDetails.pick({ phone: true }).extend({ coverage: writtenCoverageInput }))
    .max(MAX_ENGINEERS),
});

type Change = { phone: string; engineerId?: number; before: Coverage | null; after: Coverage };

/** Rows that would change nothing are left out. */
export type CoveragePreview = {
  changes: { phone: string; before: NamedCoverage | null; after: NamedCoverage }[];
  created: NewNames;
};

const UNLIMITED: Coverage = {
  ...{ pincodes: [], routes: [], productIds: [], brandIds: [] },
  ...{ dailyCapacity: USUAL_CAPACITY, weeklyOff: [] },
};

/** Puts our names for the file's. A mobile that was merged away speaks for nobody. */
async function matchRows(
  db: Db,
  written: CoverageRow[],
): Promise<{ rows: CoverageRow[]; created: NewNames }> {
  const ours = await readOurValues(db);
  const present = new Set(ours.engineer.map(({ target }) => target));
  const former = new Set(ours.engineer.flatMap(({ formerTargets }) => formerTargets));
  const { match, created } = nameMatcher(ours);
  const rows = written
    .filter(({ phone }) => present.has(phone) || !former.has(phone))
    .map(({ phone, coverage }) => ({
      phone,
      coverage: {
        ...coverage,
        products: coverage.products && match("product", coverage.products),
        brands: coverage.brands && match("brand", coverage.brands),
      },
    }));
  return { rows, created };
}

/** What a row does not say stays as it was saved. */
async function changesIn(db: Db, rows: CoverageRow[], catalogue: Catalogue): Promise<Change[]> {
  const crew = new Map((await readCrew(db, today())).map((member) => [member.phone, member]));
  const idsOf = (all: Named[], names?: string[]): number[] | undefined =>
    names?.flatMap((name) => findByName(all, name)?.id ?? []);
  return rows.flatMap(({ phone, coverage: written }) => {
    const { id: engineerId, coverage: before = null } = crew.get(phone) ?? {};
    const saved = before ?? UNLIMITED;
    const after = tidyCoverage({
      pincodes: written.pincodes ?? saved.pincodes,
      routes: written.routes ?? saved.routes,
      productIds: idsOf(catalogue.products, written.products) ?? saved.productIds,
      brandIds: idsOf(catalogue.brands, written.brands) ?? saved.brandIds,
      dailyCapacity: written.dailyCapacity ?? saved.dailyCapacity,
      weeklyOff: written.weeklyOff ?? saved.weeklyOff,
    });
    return stampOf(before) === stampOf(after) ? [] : { phone, engineerId, before, after };
  });
}

/** Needs `lockMasterLists`, which keeps every product and brand in place. Returns how many coverages changed. */
export async function storeWrittenCoverage(db: Db, written: CoverageRow[]): Promise<number> {
  if (written.length === 0) return 0;
  const known = await db
    .select({ phone: engineers.phone })
    .from(engineers)
    .where(
      inArray(
        engineers.phone,
        written.map(({ phone }) => phone),
      ),
    )
    .orderBy(engineers.id)
    .for("no key update");
  const phones = new Set(known.map(({ phone }) => phone));
  const { rows, created } = await matchRows(
    db,
    written.filter(({ phone }) => phones.has(phone)),
  );
  for (const name of created.product) await db.insert(products).values({ name }).onConflictDoNothing();
  for (const name of created.brand) await db.insert(brands).values({ name }).onConflictDoNothing();
  const changes = await changesIn(db, rows, await readCatalogue(db));
  for (const { engineerId, after } of changes) if (engineerId) await storeCoverage(db, engineerId, after);
  return changes.length;
}

/** For the engineers who exist, and those whom the file would add. */
export const previewCoverageImport = query({
  roles: ADMIN,
  input: rowsInput,
  lane: "long",
  async run({ db, input }): Promise<CoveragePreview> {
    const { rows, created } = await matchRows(db, input.rows);
    const stored = await readCatalogue(db);
    const toBe = (names: string[]): Named[] =>
      names.map((name, index) => ({ id: -1 - index, name, active: true }));
    const catalogue = {
      products: [...stored.products, ...toBe(created.product)],
      brands: [...stored.brands, ...toBe(created.brand)],
    };
    const changes = (await changesIn(db, rows, catalogue)).map(({ phone, before, after }) => ({
      phone,
      before: before && nameCoverage(before, catalogue),
      after: nameCoverage(after, catalogue),
    }));
    return { changes, created };
  },
});

/** For the engineers who exist. A newcomer gets his coverage as he is added. */
export const importCoverage = command({
  roles: ADMIN,
  input: rowsInput,
  lane: "long",
  async run({ db, input: { rows } }): Promise<{ changed: number }> {
    await lockMasterLists(db);
    return { changed: await storeWrittenCoverage(db, rows) };
  },
});

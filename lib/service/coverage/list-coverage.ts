import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { findMaster } from "@/lib/directory/masters/records";
import { STAFF } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import { addDays, type Day } from "@/lib/values/day";
import type { CrewMember } from "./coverage";
import { readDemand, type UsedAreas, usedAreas } from "./demand";
import { findGaps, type Gap, RECENT_DAYS } from "./gaps";
import { byEngineer } from "./inputs";
import { type Catalogue, type NamedCoverage, nameCoverage } from "./named";
import { readCrew } from "./read-crew";
import { readCatalogue, readCoverage, stampOf } from "./store";

export type CoveredEngineer = CrewMember & {
  named: NamedCoverage | null;
  stamp: string;
  /** His open calls whose Visit Date, today or later, falls in his leave. */
  visitsOnLeave: number;
};

export type CrewList = { crew: CoveredEngineer[]; catalogue: Catalogue };

export type GapReport = {
  gaps: (Gap & { product?: string; brand?: string })[];
  areas: UsedAreas;
  /** The first day whose calls are recent. */
  since: Day;
};

async function countVisitsOnLeave(db: Db, day: Day): Promise<Map<number, number>> {
  const counts = await queryRows<{ id: number; visits: number }>(
    db,
    sql`select engineer_id as id, count(*)::int as visits from calls
      where deleted_at is null and not closed and visit_date >= ${day} and exists (
        select from leaves where leaves.engineer_id = calls.engineer_id and visit_date between first_day and last_day
      ) group by 1`,
  );
  return new Map(counts.map(({ id, visits }) => [id, visits]));
}

/** Every active engineer, with his coming leave. */
export const listCoverage = query({
  roles: STAFF,
  input: z.object({}),
  async run({ db }): Promise<CrewList> {
    const active = (await readCrew(db, today())).filter((member) => member.active);
    const [catalogue, onLeave] = [await readCatalogue(db), await countVisitsOnLeave(db, today())];
    const crew = active.map((member) => ({
      ...member,
      named: member.coverage && nameCoverage(member.coverage, catalogue),
      stamp: stampOf(member.coverage),
      visitsOnLeave: onLeave.get(member.id) ?? 0,
    }));
    return { crew, catalogue };
  },
});

export const getCoverage = query({
  roles: STAFF,
  input: byEngineer,
  async run({ db, input: { engineerId } }): Promise<NamedCoverage | null> {
    await findMaster(db, "engineer", engineerId);
    const coverage = await readCoverage(db, engineerId);
    return coverage && nameCoverage(coverage, await readCatalogue(db));
  },
});

/** The open and recent work that no active engineer covers, and the areas that such work is in. */
export const listGaps = query({
  roles: STAFF,
  input: z.object({}),
  async run({ db }): Promise<GapReport> {
    const since = addDays(today(), 1 - RECENT_DAYS);
    const demand = await readDemand(db, since);
    const { products, brands } = await readCatalogue(db);
    const gaps = findGaps(await readCrew(db, today()), demand).map((gap) => ({
      ...gap,
      product: products.find(({ id }) => id === gap.productId)?.name,
      brand: brands.find(({ id }) => id === gap.brandId)?.name,
    }));
    return { gaps, areas: usedAreas(demand), since };
  },
});

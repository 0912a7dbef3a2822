import { eq, gte, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { coverages, leaves } from "@/db/schema/coverage";
import { engineers } from "@/db/schema/masters";
import { engineerLabelOf } from "@/lib/directory/masters/engineer-label";
import type { Day } from "@/lib/values/day";
import type { CrewMember } from "./coverage";

/** Every engineer by name, disabled ones too, with the leave that has not ended before this day. */
export async function readCrew(db: Db, from: Day): Promise<CrewMember[]> {
  const { pincodes, routes, productIds, brandIds, dailyCapacity, weeklyOff } = coverages;
  const crew = await db
    .select({
      id: engineers.id,
      name: sql<string>`${sql.raw(engineerLabelOf("engineers.id"))}`,
      phone: engineers.phone,
      active: engineers.active,
      coverage: { pincodes, routes, productIds, brandIds, dailyCapacity, weeklyOff },
    })
    .from(engineers)
    .leftJoin(coverages, eq(coverages.engineerId, engineers.id))
    .orderBy(sql`lower(${engineers.name})`, engineers.id);
  const away = await db
    .select()
    .from(leaves)
    .where(gte(leaves.lastDay, from))
    .orderBy(leaves.firstDay, leaves.id);
  return crew.map((member) => ({
    ...member,
    leave: away
      .filter(({ engineerId }) => engineerId === member.id)
      .map(({ id, firstDay, lastDay }) => ({ id, from: firstDay, to: lastDay })),
  }));
}

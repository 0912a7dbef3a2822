import { eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { brands, serviceTypes } from "@/db/schema/masters";
import { finishingRules } from "@/db/schema/phones";
import { ADMIN } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import type { FinishingRule } from "./rule";

export function readRules(db: Db, where?: SQL): Promise<FinishingRule[]> {
  const { id, serial, photo, code, signature } = finishingRules;
  return db
    .select({ id, brand: brands.name, serviceType: serviceTypes.name, serial, photo, code, signature })
    .from(finishingRules)
    .leftJoin(brands, eq(brands.id, finishingRules.brandId))
    .leftJoin(serviceTypes, eq(serviceTypes.id, finishingRules.serviceTypeId))
    .where(where)
    .orderBy(sql`lower(${brands.name}) nulls first`, sql`lower(${serviceTypes.name}) nulls first`, id);
}

export const listFinishingRules = query({
  roles: ADMIN,
  input: z.object({}),
  run: ({ db }): Promise<FinishingRule[]> => readRules(db),
});

import { and, desc, inArray, isNotNull, sql } from "drizzle-orm";
import { z } from "zod";
import { imports } from "@/db/schema/imports";
import { query } from "@/lib/platform/access/operation";
import type { Remembered } from "./choices";
import type { Plan } from "./reader/plan";
import { IMPORTERS } from "./staging";

const layoutInput = z
  .string()
  .max(16)
  .regex(/^[0-9a-f]+$/, "Must stand for a file's headings");

/** The choices of the latest import of each of these layouts, newest first. */
export const recallChoices = query({
  roles: IMPORTERS,
  input: z.object({ layouts: z.array(layoutInput).max(100) }),
  async run({ db, input: { layouts } }): Promise<Remembered[]> {
    const latest = await db
      .selectDistinctOn([imports.layout], {
        id: imports.id,
        layout: imports.layout,
        plan: imports.plan,
        update: sql<boolean>`coalesce((${imports.report} #>> '{mode,update}')::boolean, false)`,
      })
      .from(imports)
      .where(and(isNotNull(imports.committedAt), inArray(imports.layout, layouts)))
      .orderBy(imports.layout, desc(imports.id));
    return latest
      .sort((a, b) => b.id - a.id)
      .map(({ layout, plan, update }) => ({ layout, update, choices: (plan as Plan).choices ?? {} }));
  },
});

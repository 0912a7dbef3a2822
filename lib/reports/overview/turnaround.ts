import { count, desc, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import type { Actor } from "@/lib/platform/access/actor";
import { callCondition } from "@/lib/service/calls/filter";
import { masterName } from "@/lib/service/calls/select-calls";
import type { Figure, LinkFilter } from "./figure";

/** `days` is the mean from call date to GD date, to one decimal. */
export type Turnaround = Figure & { label: string; days: number };

/** Slowest first. A GD date before the call date counts as the same day. */
export async function turnaroundBy(
  db: Db,
  actor: Actor,
  field: "brandId" | "engineerId",
  finished: LinkFilter,
): Promise<Turnaround[]> {
  const days = sql`round(avg(greatest(${calls.gdDate} - ${calls.callDate}, 0)), 1)`.mapWith(Number);
  const rows = await db
    .select({ id: calls[field], name: masterName(field), count: count(), days })
    .from(calls)
    .where(callCondition(actor, finished))
    .groupBy(calls[field])
    .orderBy(desc(days), calls[field]);
  return rows.map(({ id, name, ...measures }) => ({
    ...measures,
    label: name ?? "No engineer",
    filter: id === null ? { ...finished, noEngineer: true } : { ...finished, [field]: id },
  }));
}

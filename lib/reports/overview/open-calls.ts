import { type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import type { Actor } from "@/lib/platform/access/actor";
import { callCondition } from "@/lib/service/calls/filter";
import { addDays, type Day } from "@/lib/values/day";
import type { Figure, LinkFilter } from "./figure";

const AGES = [
  { label: "Today", newest: null, oldest: 0 },
  { label: "1–2 days", newest: 1, oldest: 2 },
  { label: "3–7 days", newest: 3, oldest: 7 },
  { label: "8–15 days", newest: 8, oldest: 15 },
  { label: "16–30 days", newest: 16, oldest: 30 },
  { label: "Over 30 days", newest: 31, oldest: null },
];

export type OpenCalls = Record<"all" | "unassigned" | "overdue" | "followUpsDue", Figure> & {
  byAge: (Figure & { label: string })[];
};

/** One pass over the index `calls_open`, which must hold every column that these filters read. */
export async function countOpenCalls(db: Db, actor: Actor, today: Day): Promise<OpenCalls> {
  const ago = (days: number | null): Day | null => (days === null ? null : addDays(today, -days));
  // Each count comes back with its filter, so that the two cannot part.
  const counter = (narrowing: LinkFilter): SQL<Figure> => {
    const filter: LinkFilter = { notClosed: true, ...narrowing };
    return sql`count(*) filter (where ${callCondition(actor, filter)})`.mapWith((count) => ({
      count: Number(count),
      filter,
    }));
  };
  const ages = AGES.map(
    ({ label, newest, oldest }) => [label, counter({ callFrom: ago(oldest), callTo: ago(newest) })] as const,
  );
  const [row] = await db
    .select({
      all: counter({}),
      unassigned: counter({ noEngineer: true }),
      overdue: counter({ visitTo: ago(1) }),
      followUpsDue: counter({ followUpTo: today }),
      byAge: Object.fromEntries(ages),
    })
    .from(calls)
    .where(callCondition(actor, { notClosed: true }));
  if (!row) throw new Error("Counting the open calls gave no row");
  return { ...row, byAge: Object.entries(row.byAge).map(([label, figure]) => ({ ...figure, label })) };
}

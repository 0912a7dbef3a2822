import { type Column, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { z } from "zod";
import { type Db, readReport } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { labelOf } from "@/lib/directory/masters/master";
import { findMaster } from "@/lib/directory/masters/records";
import type { Actor } from "@/lib/platform/access/actor";
import { pageInput } from "@/lib/platform/access/inputs";
import { CALL_FIELDS, type CallField, fieldInfo, isMasterField } from "@/lib/service/calls/fields";
import { callCondition } from "@/lib/service/calls/filter";
import { masterName } from "@/lib/service/calls/select-calls";
import type { DayRange } from "@/lib/values/day-range";
import { pageWithin } from "@/lib/values/page";
import type { Figures, LinkFilter, Statement, StatementColumn, StatementRow } from "./statement";

const PAGE_SIZE = 100;

/** `everyRow` is for printing and exporting. */
export const pagingInput = z.object({ page: pageInput, everyRow: z.boolean().default(false) });

export type Selected = StatementColumn & { value: SQL | PgColumn };

type Plan = z.output<typeof pagingInput> & {
  kind: Statement["kind"];
  by: "engineerId" | "brandId";
  /** Which calls count, whatever their date. */
  scope: LinkFilter;
  period: DayRange;
  callColumns: Selected[];
  /** Aggregates: the totals, and the columns of the summary. */
  figures: Selected[];
};

export function fieldColumn(field: CallField): Selected {
  const { label, kind } = fieldInfo(field);
  return {
    key: field,
    heading: label,
    kind: kind === "day" || kind === "money" ? kind : "text",
    value: isMasterField(field) ? masterName(field) : calls[field],
  };
}

export function sumOf(amount: SQL | Column, condition: SQL = sql`true`): SQL<string> {
  return sql`round(coalesce(sum(${amount}) filter (where ${condition}), 0), 2)::text`;
}

export function summed(column: Selected): Selected {
  return { ...column, value: sumOf(column.value) };
}

export function counted(actor: Actor, key: string, heading: string, counts: LinkFilter): Selected {
  const value = sql`(count(*) filter (where ${callCondition(actor, counts)}))::int`;
  return { key, heading, kind: "count", counts, value };
}

function selection(columns: Selected[]): Record<string, Selected["value"]> {
  return Object.fromEntries(columns.map(({ key, value }) => [key, value]));
}

async function readInSnapshot(db: Db, actor: Actor, plan: Plan): Promise<Omit<Statement, "undated">> {
  const { kind, by, scope, period, callColumns, figures } = plan;
  const subjectId = scope[by];
  const master = subjectId ? await findMaster(db, CALL_FIELDS[by].master, subjectId) : null;
  const filter = { ...scope, gdFrom: period.from, gdTo: period.to };
  const where = callCondition(actor, filter);
  const [totals] = (await db.select(selection(figures)).from(calls).where(where)) as [Figures];

  const name = sql`coalesce(${masterName(by)}, 'No engineer')`;
  const summaryColumns: Selected[] = [{ ...fieldColumn(by), key: "name", value: name }, ...figures];
  const columns = (master ? callColumns : summaryColumns).map(({ value: _, ...column }) => column);
  const shared = { kind, period, filter, columns, totals };

  if (!master) {
    const rows = (await db
      .select({ id: sql`coalesce(${calls[by]}, 0)`, ...selection(summaryColumns) })
      .from(calls)
      .where(where)
      .groupBy(calls[by])
      .orderBy(sql`lower(${masterName(by)})`)) as StatementRow[];
    return {
      ...shared,
      subject: null,
      rows,
      page: 1,
      pageSize: Math.max(rows.length, 1),
      total: rows.length,
    };
  }

  const total = await db.$count(calls, where);
  const pageSize = plan.everyRow ? Math.max(total, 1) : PAGE_SIZE;
  const page = pageWithin(plan.page, total, pageSize);
  const rows = await db
    .select({ id: calls.id, version: calls.version, ...selection(callColumns) })
    .from(calls)
    .where(where)
    .orderBy(calls.gdDate, calls.id)
    .limit(pageSize)
    .offset((page - 1) * pageSize);
  return { ...shared, subject: { id: master.id, name: labelOf(master) }, rows, page, pageSize, total };
}

/** Reads from one snapshot, so that the rows add up to the totals while others edit calls. */
export async function readStatement(db: Db, actor: Actor, plan: Plan): Promise<Statement> {
  const filter: LinkFilter = { ...plan.scope, closed: true, gdDateMissing: true, callTo: plan.period.to };
  const [statement, count] = await Promise.all([
    readReport(db, (tx) => readInSnapshot(tx, actor, plan)),
    // These are in no total, so they need not be of the same snapshot.
    db.$count(calls, callCondition(actor, filter)),
  ]);
  return { ...statement, undated: { count, filter } };
}

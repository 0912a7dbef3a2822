import { createLoader, createSerializer } from "nuqs/server";
import { type Desk, deskPaths } from "@/components/client/desk";
import { listQuery } from "@/components/service/calls/list/list-params";
import { dayParam, idParam, monthParam, pageParam } from "@/components/table/url-parsers";
import type { LinkFilter, Statement } from "@/lib/money/statements/statement";
import type { Day } from "@/lib/values/day";
import { type DayRange, monthOf } from "@/lib/values/day-range";

export const statementParams = {
  engineerId: idParam,
  brandId: idParam,
  from: dayParam,
  to: dayParam,
  month: monthParam,
  page: pageParam,
};

export const readStatementParams = createLoader(statementParams);
export const withParams = createSerializer(statementParams);

export const STATEMENT_PATHS = { commission: "/admin/commissions", brand: "/admin/brand-statement" };

type Asked = { engineerId?: number; brandId?: number; from?: string; to?: string; month?: string };

/** What asks for this statement again, or for another subject's over the same period. */
export function askFor({ kind, period, subject }: Statement, id = subject?.id): Asked {
  return kind === "brand" ? { brandId: id, month: period.from.slice(0, 7) } : { engineerId: id, ...period };
}

/** This month, unless the address says otherwise. */
export function askedPeriod({ from, to }: Record<keyof DayRange, Day | null>, today: Day): DayRange {
  const whole = monthOf(to ?? today);
  return { from: from ?? whole.from, to: to ?? whole.to };
}

export function statementPath(statement: Statement, subjectId?: number, page?: number): string {
  return withParams(STATEMENT_PATHS[statement.kind], { ...askFor(statement, subjectId), page });
}

export function callListPath(desk: Desk, filter: LinkFilter): string {
  return listQuery(deskPaths(desk).list, filter);
}

/** The list with one call's View open. */
export function callPath(desk: Desk, filter: LinkFilter, callId: number): string {
  const list = callListPath(desk, filter);
  return `${list}${list.includes("?") ? "&" : "?"}call=${callId}`;
}

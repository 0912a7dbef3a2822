import { createLoader, createParser, createSerializer } from "nuqs/server";
import { listQuery } from "@/components/service/calls/list/list-params";
import { dayParam, idParam, pageParam } from "@/components/table/url-parsers";
import type { LinkFilter, Statement } from "@/lib/money/statements/statement";
import { readDay } from "@/lib/values/day";

const monthParam = createParser({
  parse: (text) => (readDay(`${text}-01`) ? text : null),
  serialize: String,
});

export const statementParams = {
  engineerId: idParam,
  brandId: idParam,
  from: dayParam,
  to: dayParam,
  month: monthParam,
  page: pageParam,
};

export const readStatementParams = createLoader(statementParams);
const withParams = createSerializer(statementParams);

export const STATEMENT_PATHS = { commission: "/admin/commissions", brand: "/admin/brand-statement" };

type Asked = { engineerId?: number; brandId?: number; from?: string; to?: string; month?: string };

/** What asks for this statement again, or for another subject's over the same period. */
export function askFor({ kind, period, subject }: Statement, id = subject?.id): Asked {
  return kind === "brand" ? { brandId: id, month: period.from.slice(0, 7) } : { engineerId: id, ...period };
}

export function statementPath(statement: Statement, subjectId: number): string {
  return withParams(STATEMENT_PATHS[statement.kind], askFor(statement, subjectId));
}

export function callListPath(filter: LinkFilter): string {
  return listQuery("/admin/manage-calldetails", filter);
}

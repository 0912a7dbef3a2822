import {
  createLoader,
  createParser,
  createSerializer,
  type inferParserType,
  parseAsString,
} from "nuqs/server";
import { dayParam, idParam, pageParam, toggleParam } from "@/components/table/url-parsers";
import type { CallFilter } from "@/lib/service/calls/filter";
import { SORTS } from "@/lib/service/calls/sorts";
import { tidyColumns } from "@/lib/service/list-views/columns";
import { readPincode } from "@/lib/values/pincode";

/** The address bar holds the call filter under the filter's own names. */
export const filterParams = {
  search: parseAsString,
  pasted: parseAsString,
  jobStatusId: idParam,
  engineerId: idParam,
  teamLeaderId: idParam,
  brandId: idParam,
  warrantyId: idParam,
  serviceTypeId: idParam,
  productId: idParam,
  collectedById: idParam,
  noEngineer: toggleParam,
  followUp: toggleParam,
  repeat: toggleParam,
  notClosed: toggleParam,
  closed: toggleParam,
  notCancelled: toggleParam,
  noCommissionOw: toggleParam,
  mismatched: toggleParam,
  gdDateMissing: toggleParam,
  brandPays: toggleParam,
  commissionPaid: toggleParam,
  commissionUnpaid: toggleParam,
  noCommission: toggleParam,
  outstanding: toggleParam,
  noCollector: toggleParam,
  callFrom: dayParam,
  callTo: dayParam,
  gdFrom: dayParam,
  gdTo: dayParam,
  visitFrom: dayParam,
  visitTo: dayParam,
  followUpFrom: dayParam,
  followUpTo: dayParam,
  collectedFrom: dayParam,
  collectedTo: dayParam,
  pincode: createParser({ parse: readPincode, serialize: String }),
  route: parseAsString,
  dueFrom: dayParam,
  dueTo: dayParam,
  overdue: toggleParam,
  dueSoon: toggleParam,
  dueMissed: toggleParam,
  dueMet: toggleParam,
  firstVisit: toggleParam,
  laterVisit: toggleParam,
  cameBack: toggleParam,
  ratedFrom: dayParam,
  ratedTo: dayParam,
  ratedEngineerId: idParam,
  inBin: toggleParam,
} satisfies Record<Exclude<keyof CallFilter, "number">, unknown>;

export const listParams = {
  ...filterParams,
  sort: createParser({ parse: (text) => SORTS.find((sort) => sort === text) ?? null, serialize: String }),
  columns: createParser({
    parse: (text) => tidyColumns(text.split(",")),
    serialize: String,
    eq: (a, b) => String(a) === String(b),
  }),
  /** Adds Pincode and Due by to the columns. */
  moreColumns: toggleParam,
  page: pageParam,
};

export type ListFilter = inferParserType<typeof filterParams>;
export type ListState = inferParserType<typeof listParams>;

export function filterIn(state: ListState): ListFilter {
  const { sort: _sort, columns: _columns, moreColumns: _more, page: _page, ...filter } = state;
  return filter;
}

export const readListParams = createLoader(listParams);
export const listQuery = createSerializer(listParams);

/** Adds a `listQuery` to a form's address, so that saving or cancelling returns to that list. */
export function withBack(query: string): (path: string) => string {
  const back = query && `?back=${encodeURIComponent(query.slice(1))}`;
  return (path) => path + back;
}

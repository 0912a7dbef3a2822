import {
  createLoader,
  createParser,
  createSerializer,
  type inferParserType,
  parseAsString,
} from "nuqs/server";
import { dayParam, idParam, pageParam, toggleParam } from "@/components/table/url-parsers";
import type { CallFilter } from "@/lib/service/calls/filter";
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
  dueFrom: dayParam,
  dueTo: dayParam,
  overdue: toggleParam,
  inBin: toggleParam,
} satisfies Record<keyof CallFilter, unknown>;

export const listParams = { ...filterParams, page: pageParam, moreColumns: toggleParam };

export type ListFilter = inferParserType<typeof filterParams>;

export const readListParams = createLoader(listParams);
export const listQuery = createSerializer(listParams);

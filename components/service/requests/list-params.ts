import { createLoader, parseAsStringLiteral } from "nuqs/server";
import { dayParam, idParam, pageParam } from "@/components/table/url-parsers";
import { REQUEST_STATUSES } from "@/lib/service/requests/request";

export const listParams = {
  status: parseAsStringLiteral(REQUEST_STATUSES).withDefault("Pending"),
  serviceTypeId: idParam,
  visitFrom: dayParam,
  visitTo: dayParam,
  page: pageParam,
};

export const readListParams = createLoader(listParams);

import { createLoader, parseAsStringLiteral } from "nuqs/server";
import { dayParam, idParam, pageParam } from "@/components/table/url-parsers";

export const listParams = {
  engineerId: idParam,
  brandId: idParam,
  productId: idParam,
  serviceTypeId: idParam,
  warrantyId: idParam,
  show: parseAsStringLiteral(["current", "dated", "all"]).withDefault("dated"),
  page: pageParam,
};

export const periodParams = { from: dayParam, to: dayParam };

export const readListParams = createLoader(listParams);
export const readPeriodParams = createLoader(periodParams);

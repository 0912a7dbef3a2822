import { createLoader, createParser, parseAsString } from "nuqs/server";
import { pageParam } from "@/components/table/url-parsers";
import { normalisePhone } from "@/lib/values/phone";

export const listParams = { search: parseAsString.withDefault(""), page: pageParam };

/** Older links name a customer by `mobile`. */
export const readListParams = createLoader({
  ...listParams,
  mobile: createParser({ parse: normalisePhone, serialize: String }),
});

/** The page of each list on a customer's page. */
export const pageParams = { calls: pageParam, contracts: pageParam, bills: pageParam };

export const readPageParams = createLoader(pageParams);

import { createLoader, createParser, parseAsString } from "nuqs/server";
import { pageParam } from "@/components/table/url-parsers";
import { normalisePhone } from "@/lib/values/phone";

export const listParams = { search: parseAsString.withDefault(""), page: pageParam };

/** The number whose sheet is open. */
export const mobileParam = createParser({ parse: normalisePhone, serialize: String });

export const readListParams = createLoader(listParams);

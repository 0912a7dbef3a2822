import { createLoader, parseAsString } from "nuqs/server";
import { pageParam } from "@/components/table/url-parsers";

export const USERS_PER_PAGE = 30;

export const listParams = { search: parseAsString.withDefault(""), page: pageParam };

export const readListParams = createLoader(listParams);

import { createLoader, parseAsString } from "nuqs/server";
import { idParam, pageParam } from "@/components/table/url-parsers";

export const listParams = { search: parseAsString.withDefault(""), page: pageParam, show: idParam };

export const readListParams = createLoader(listParams);

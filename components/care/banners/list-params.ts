import { createLoader, parseAsString } from "nuqs/server";
import { dayParam, pageParam } from "@/components/table/url-parsers";

export const listParams = {
  name: parseAsString.withDefault(""),
  from: dayParam,
  to: dayParam,
  page: pageParam,
};

export const readListParams = createLoader(listParams);

import { createLoader } from "nuqs/server";
import { dayParam } from "@/components/table/url-parsers";

export const listParams = { from: dayParam, to: dayParam };

export const readListParams = createLoader(listParams);

import { createLoader, parseAsString, parseAsStringLiteral } from "nuqs/server";
import { dayParam, idParam, pageParam } from "@/components/table/url-parsers";

export const VIEWS = {
  all: "All",
  owed: "Services owed",
  overdue: "Overdue",
  ending: "Ending",
  warranties: "Warranties ending",
  plans: "Plans",
};
export type View = keyof typeof VIEWS;

export const listParams = {
  view: parseAsStringLiteral(Object.keys(VIEWS) as View[]).withDefault("all"),
  search: parseAsString.withDefault(""),
  from: dayParam,
  to: dayParam,
  page: pageParam,
};

export const readListParams = createLoader(listParams);

/** The open contract, or the call that a sale starts from, with the day on which its cover should start. */
export const openParams = { contract: idParam, sell: idParam, start: dayParam };

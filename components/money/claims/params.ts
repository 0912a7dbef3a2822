import { createLoader, type inferParserType, parseAsString, parseAsStringLiteral } from "nuqs/server";
import { idParam, monthParam, pageParam } from "@/components/table/url-parsers";
import { AGES, CLAIM_STATES } from "@/lib/money/claims/claim";

export const VIEWS = {
  unpaid: "Unpaid",
  month: "By month",
  writtenOff: "Written off",
  unmatched: "Unmatched lines",
  files: "Files",
};

/** With a `file`, the view is its claims or its unmatched lines. */
export const payoutParams = {
  view: parseAsStringLiteral(Object.keys(VIEWS) as (keyof typeof VIEWS)[]).withDefault("unpaid"),
  file: idParam,
  brandId: idParam,
  month: monthParam,
  state: parseAsStringLiteral(CLAIM_STATES),
  age: parseAsStringLiteral(AGES.map(({ key }) => key)),
  search: parseAsString.withDefault(""),
  page: pageParam,
};

export type Params = inferParserType<typeof payoutParams>;

/** Goes back to the first page, unless the change is of the page. */
export type Go = (changes: Partial<Params>) => void;

export const UNFILTERED = { file: null, month: null, state: null, age: null, search: "" };

export const readPayoutParams = createLoader(payoutParams);

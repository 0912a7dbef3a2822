import { createLoader, createParser, parseAsString, parseAsStringLiteral } from "nuqs/server";
import { idParam, pageParam } from "@/components/table/url-parsers";
import { SHORT_TEXT, textFault } from "@/lib/values/text";

export const SHOWN = [
  { value: "inUse", label: "In use" },
  { value: "inStock", label: "In stock" },
  { value: "low", label: "Low" },
  { value: "off", label: "Switched off" },
] as const;

export const listParams = {
  search: createParser({
    parse: (text) => (textFault(text, SHORT_TEXT) ? null : text),
    serialize: String,
  }).withDefault(""),
  brandId: idParam,
  show: parseAsStringLiteral(SHOWN.map(({ value }) => value)).withDefault("inUse"),
  page: pageParam,
};

/** What is open over the list: a part and the page of its ledger, or a new part's form with its code. */
export const openParams = { part: idParam, before: idParam, add: parseAsString };

export const readListParams = createLoader(listParams);

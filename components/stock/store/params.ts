import { parseAsString, parseAsStringLiteral } from "nuqs/server";
import { idParam } from "@/components/table/url-parsers";

export const LISTS = ["order", "awaited", "issue", "back", "low"] as const;
export type ListName = (typeof LISTS)[number];

export const storeParams = {
  list: parseAsStringLiteral(LISTS).withDefault("order"),
  find: parseAsString.withDefault(""),
  /** Who is at the counter. */
  engineer: idParam,
  /** A delivery is being received, starting with `part`. */
  receive: parseAsStringLiteral(["1"] as const),
  part: idParam,
};

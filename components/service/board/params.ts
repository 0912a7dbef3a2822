import {
  createLoader,
  createSerializer,
  type inferParserType,
  parseAsString,
  parseAsStringLiteral,
} from "nuqs/server";
import { dayParam, idParam } from "@/components/table/url-parsers";

export const boardParams = {
  /** The tray is a view of its own only on a phone. A wider screen always shows it. */
  view: parseAsStringLiteral(["days", "day", "tray"] as const).withDefault("days"),
  from: dayParam,
  /** The day of the one-day view and, with `engineer`, of the panel beside the days. */
  day: dayParam,
  engineer: idParam,
  due: parseAsStringLiteral(["dueSoon", "pastDue"] as const),
  find: parseAsString.withDefault(""),
  call: idParam,
  /** The engineer whose visits in his leave are to be planned again. */
  replan: idParam,
};

export type BoardParams = inferParserType<typeof boardParams>;

export const DAYS_SHOWN = 5;

export const readBoardParams = createLoader(boardParams);
export const boardQuery = createSerializer(boardParams);

import { createLoader, type inferParserType, parseAsString, parseAsStringLiteral } from "nuqs/server";
import { idParam, monthParam, pageParam } from "@/components/table/url-parsers";
import { OWED_BANDS, type OwedBand } from "@/lib/stock/defectives/defective";

export const VIEWS = {
  owed: "All owed",
  withEngineer: "With engineers",
  inStore: "In the store",
  sent: "Sent",
  settled: "Settled",
  challans: "Challans",
};

export type View = keyof typeof VIEWS;

export const defectiveParams = {
  view: parseAsStringLiteral(Object.keys(VIEWS) as View[]).withDefault("owed"),
  brandId: idParam,
  band: parseAsStringLiteral(Object.keys(OWED_BANDS) as OwedBand[]),
  month: monthParam,
  search: parseAsString.withDefault(""),
  page: pageParam,
};

export type Params = inferParserType<typeof defectiveParams>;

/** Goes back to the first page, unless the change is of the page. */
export type Go = (changes: Partial<Params>) => void;

export const readDefectiveParams = createLoader(defectiveParams);

export const DEFECTIVES_PATH = "/admin/defectives";
export const challanPath = (id: number): string => `${DEFECTIVES_PATH}/challans/${id}`;

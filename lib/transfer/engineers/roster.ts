import type { NamedCoverage } from "@/lib/service/coverage/named";

export const MAX_ENGINEERS = 2000;

/** Each password takes a fraction of a second to hash, so a request takes only a few. */
export const ENGINEERS_AT_A_TIME = 10;

/** The parts that a row fills in, with products and brands in the file's own words. */
export type WrittenCoverage = Partial<NamedCoverage>;

export type NewEngineer = { name: string; phone: string; city: string | null; coverage?: WrittenCoverage };

export type CoverageRow = { phone: string; coverage: WrittenCoverage };

export type RowFault = { line: number; name: string; reason: string };

/** What a spreadsheet says of a centre's engineers. */
export type Roster = {
  engineers: (NewEngineer & { line: number })[];
  rejected: RowFault[];
  /** Rows whose engineer is taken, but not his coverage. */
  badCoverage: RowFault[];
  ignoredColumns: string[];
  /** Set when the workbook has other sheets, which were not read. */
  sheet: string | null;
};

export type EngineerName = { id: number; name: string; phone: string };

/** The only place where a first password is ever readable. */
export type Slip = EngineerName & { password: string };

export const MAX_ENGINEERS = 2000;

/** Each password takes a fraction of a second to hash, so a request takes only a few. */
export const ENGINEERS_AT_A_TIME = 10;

export type NewEngineer = { name: string; phone: string; city: string | null };

/** What a spreadsheet says of a centre's engineers. */
export type Roster = {
  engineers: (NewEngineer & { line: number })[];
  rejected: { line: number; name: string; reason: string }[];
  ignoredColumns: string[];
  /** Set when the workbook has other sheets, which were not read. */
  sheet: string | null;
};

export type EngineerName = { id: number; name: string; phone: string };

/** The only place where a first password is ever readable. */
export type Slip = EngineerName & { password: string };

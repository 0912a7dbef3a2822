import type { Table } from "@/lib/transfer/imports/reader/table";
import { findLayouts, type Layout, sampleOf } from "@/lib/transfer/payouts/layout";
import type { PayoutSource, Settings } from "@/lib/transfer/payouts/plan";
import { type PreparedPayout, preparePayout } from "@/lib/transfer/payouts/prepare";

export type PayoutSheet = { sheet: string | null; sheets: string[]; headings: string[]; sample: string[][] };

type PayoutJobs = {
  findPayoutSheet: (input: { sources: PayoutSource[]; sheet: string | null }) => Promise<PayoutSheet>;
  preparePayout: (input: { sheet: string | null; settings: Settings }) => Promise<PreparedPayout>;
};

/** What the reader does with an open file that is a brand's payout. */
export function payoutJobs(openTables: () => Table[]): PayoutJobs {
  const named = (layouts: [Layout, ...Layout[]], sheet: string | null): Layout =>
    layouts.find(({ table }) => table.sheet === sheet) ?? layouts[0];
  return {
    async findPayoutSheet({ sources, sheet }) {
      const layouts = findLayouts(openTables(), sources);
      const layout = named(layouts, sheet);
      const sheets = layouts.flatMap(({ table }) => table.sheet ?? []);
      return { sheet: layout.table.sheet, sheets, headings: layout.headings, sample: sampleOf(layout) };
    },
    preparePayout: async ({ sheet, settings }) =>
      preparePayout(named(findLayouts(openTables(), []), sheet), settings),
  };
}

import { z } from "zod";
import { VERDICTS } from "@/lib/money/claims/claim";
import { listUnmatchedLines } from "@/lib/money/claims/lines";
import { listBrandPayouts, undoBrandPayout, viewBrandPayout } from "@/lib/money/claims/payouts";
import { addBrandPayout, MOST_LINES } from "@/lib/transfer/payouts/add-payout";
import { termsInput } from "@/lib/transfer/payouts/inputs";
import { masterLookup } from "../calls/master-ids";
import { endpoint } from "../endpoint";
import { parameter } from "../wire";
import { figuredPayoutReply, lineReply, payoutReply, wire, wirePage } from "./claim-replies";
import { answerRecorded, callersOf, dataReply, pagedReply, recordedReply, scalar } from "./replies";

const line = z.object({
  ...{ callNumber: scalar.nullish(), amount: scalar, reason: scalar.nullish() },
  ...{ gst: scalar.optional(), deduction: scalar.optional(), tds: scalar.optional() },
  status: z.enum(VERDICTS).optional(),
});

export const BRAND_PAYOUT_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "v1/brand-payouts",
    summary: "List the brands' payouts, the latest first",
    ...callersOf(listBrandPayouts),
    query: z.object({ brand: parameter, page: parameter }),
    reply: pagedReply(payoutReply),
    async handle({ actor, query: { brand = "", page } }) {
      const brandId = await masterLookup(actor)("brand", brand);
      return wirePage(payoutReply, await listBrandPayouts(actor, { brandId, page }), page);
    },
  }),
  endpoint({
    method: "POST",
    path: "v1/brand-payouts",
    summary: "Record a brand's payout from its lines",
    ...callersOf(addBrandPayout),
    body: z.object({
      ...{ key: scalar, brand: scalar, name: scalar, terms: termsInput.optional() },
      lines: z.array(line, "Must be a list of lines").max(MOST_LINES),
      leaveOutRepeats: z.boolean().optional(),
      startDay: z.string("Must be a date such as 2026-04-03").optional(),
    }),
    fieldNames: { brandId: "brand" },
    status: 201,
    keyed: true,
    reply: recordedReply(figuredPayoutReply),
    async handle({ actor, body: { key, brand, ...body } }) {
      const brandId = (await masterLookup(actor)("brand", brand)) ?? "";
      const { data, repeated, differs } = await addBrandPayout.once(actor, { ...body, brandId }, String(key));
      const recorded = {
        data: await viewBrandPayout(actor, data),
        repeated: repeated || data.repeated,
        differs,
      };
      return answerRecorded(recorded, (payout) => wire(figuredPayoutReply, payout));
    },
  }),
  endpoint({
    method: "GET",
    path: "v1/brand-payouts/unmatched",
    summary: "List the payout lines that match no call, 100 a page",
    ...callersOf(listUnmatchedLines),
    query: z.object({ brand: parameter, payoutId: parameter, page: parameter }),
    reply: pagedReply(lineReply),
    async handle({ actor, query }) {
      const brandId = await masterLookup(actor)("brand", query.brand ?? "");
      return wirePage(lineReply, await listUnmatchedLines(actor, { ...query, brandId }), query.page);
    },
  }),
  endpoint({
    method: "GET",
    path: "v1/brand-payouts/{id}",
    summary: "Get a payout and its totals",
    ...callersOf(viewBrandPayout),
    reply: dataReply(figuredPayoutReply),
    handle: async ({ actor, ids }) => ({ data: wire(figuredPayoutReply, await viewBrandPayout(actor, ids)) }),
  }),
  endpoint({
    method: "POST",
    path: "v1/brand-payouts/{id}/undo",
    summary: "Undo a payout",
    ...callersOf(undoBrandPayout),
    reply: dataReply(payoutReply),
    handle: async ({ actor, ids }) => ({ data: wire(payoutReply, await undoBrandPayout(actor, ids)) }),
  }),
];

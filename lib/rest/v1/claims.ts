import { z } from "zod";
import { AGES, CLAIM_STATES } from "@/lib/money/claims/claim";
import { viewClaim } from "@/lib/money/claims/lines";
import { ageClaims, listClaims } from "@/lib/money/claims/list-claims";
import { setClaimsStart } from "@/lib/money/claims/start-day";
import { reverseWriteOffs, writeOffClaims } from "@/lib/money/claims/write-off";
import { masterLookup } from "../calls/master-ids";
import { endpoint } from "../endpoint";
import { parameter } from "../wire";
import { claimReply, lineReply, wire, wirePage } from "./claim-replies";
import { answerRecorded, callersOf, dataReply, pagedReply, recordedReply, scalar } from "./replies";

const text = z.string();
const writeOffReply = z.object({ id: text, amount: text, reason: text, day: text, by: text });
const writtenOffReply = recordedReply(z.object({ calls: z.int(), amount: text }));
const ageingReply = z.object({
  ...{ brand: text, startDay: text, calls: z.int(), owed: text },
  ...Object.fromEntries(AGES.map(({ key }) => [key, text])),
});
const callIds = z.array(scalar, "Must be a list of call ids").max(1000, "Must have at most 1,000 call ids");

export const CLAIM_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "v1/claims",
    summary: "List the unpaid claims, or those of a month or a payout, 100 a page",
    ...callersOf(listClaims),
    query: z.object({
      ...{ brand: parameter, month: parameter, payoutId: parameter, page: parameter },
      state: z.enum(CLAIM_STATES).optional(),
    }),
    reply: pagedReply(claimReply),
    async handle({ actor, query }) {
      const brandId = await masterLookup(actor)("brand", query.brand ?? "");
      return wirePage(claimReply, await listClaims(actor, { ...query, brandId }), query.page);
    },
  }),
  endpoint({
    method: "GET",
    path: "v1/claims/ageing",
    summary: "Say what each brand owes, by age",
    ...callersOf(ageClaims),
    reply: dataReply(z.array(ageingReply)),
    handle: async ({ actor }) => ({
      data: (await ageClaims(actor, {})).map((brand) => wire(ageingReply, brand)),
    }),
  }),
  endpoint({
    method: "GET",
    path: "v1/calls/{id}/claim",
    summary: "Get a call's claim, with its payout lines and write-offs",
    ...callersOf(viewClaim),
    reply: dataReply(claimReply.extend({ lines: z.array(lineReply), writeOffs: z.array(writeOffReply) })),
    async handle({ actor, ids }) {
      const view = await viewClaim(actor, ids);
      const lines = view.lines.map((line) => wire(lineReply, line));
      const writeOffs = view.writeOffs.map((row) => wire(writeOffReply, row));
      return { data: { ...wire(claimReply, view.claim), lines, writeOffs } };
    },
  }),
  endpoint({
    method: "PUT",
    path: "v1/claims/start",
    summary: "Set the day from which a brand's claims count",
    ...callersOf(setClaimsStart),
    body: z.object({ brand: scalar, day: z.string("Must be a date such as 2026-04-03, or null").nullable() }),
    fieldNames: { brandId: "brand" },
    reply: dataReply(ageingReply.nullable()),
    async handle({ actor, body: { brand, day } }) {
      const brandId = (await masterLookup(actor)("brand", brand)) ?? "";
      await setClaimsStart(actor, { brandId, day });
      const ageing = (await ageClaims(actor, {})).find(({ id }) => id === brandId);
      return { data: ageing ? wire(ageingReply, ageing) : null };
    },
  }),
  endpoint({
    method: "POST",
    path: "v1/claims/write-offs",
    summary: "Write off what some claims are still owed",
    ...callersOf(writeOffClaims),
    body: z.object({ key: scalar, callIds, reason: scalar }),
    status: 201,
    keyed: true,
    reply: writtenOffReply,
    handle: async ({ actor, body: { key, ...input } }) =>
      answerRecorded(await writeOffClaims.once(actor, input, String(key)), (data) => data),
  }),
  endpoint({
    method: "POST",
    path: "v1/claims/write-offs/reversals",
    summary: "Reverse some claims' write-offs",
    ...callersOf(reverseWriteOffs),
    body: z.object({ key: scalar, callIds }),
    status: 201,
    keyed: true,
    reply: writtenOffReply,
    handle: async ({ actor, body: { key, ...input } }) =>
      answerRecorded(await reverseWriteOffs.once(actor, input, String(key)), (data) => data),
  }),
];

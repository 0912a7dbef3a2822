import { z } from "zod";
import { CLAIM_STATES, VERDICTS } from "@/lib/money/claims/claim";
import type { Page } from "@/lib/values/page";
import { wirePageBy } from "./replies";

const text = z.string();
const parts = { paid: text, deduction: text, gst: text, tds: text, withheld: text };
const tally = z.object({ lines: z.int(), amount: text });

export const claimReply = z
  .object({
    ...{
      callId: text,
      callNumber: text.nullable(),
      brand: text,
      gdDate: text.nullable(),
      state: z.enum(CLAIM_STATES),
    },
    ...{ claimed: text, paid: text, deduction: text, tds: text, writtenOff: text, owed: text },
    ...{ reason: text.nullable(), excluded: text.nullable() },
  })
  .meta({ id: "Claim" });

export const lineReply = z
  .object({
    ...{ id: text, payoutId: text, line: z.int(), callNumber: text, verdict: z.enum(VERDICTS) },
    ...{ amount: text, ...parts, reason: text },
  })
  .meta({ id: "BrandPayoutLine" });

export const payoutReply = z.object({
  id: text,
  brand: text,
  fileName: text,
  day: text,
  importedBy: text,
  undoneBy: text.nullable(),
});

export const figuredPayoutReply = payoutReply
  .extend({
    figures: z.object({
      total: tally,
      matched: tally,
      unmatched: tally,
      refused: tally,
      repeated: tally,
      ...parts,
      net: text,
    }),
  })
  .meta({ id: "BrandPayout" });

/** Keeps the keys that the reply declares, with ids as strings. A claim's id is its call's. */
export function wire<Reply extends z.ZodType>(
  reply: Reply,
  row: { id: number; payoutId?: number },
): z.output<Reply> {
  return reply.parse({ ...row, id: String(row.id), callId: String(row.id), payoutId: String(row.payoutId) });
}

export function wirePage<Reply extends z.ZodType>(
  reply: Reply,
  page: Page<{ id: number }>,
  asked?: string,
): { data: z.output<Reply>[]; totalPages: number } {
  return wirePageBy((row) => wire(reply, row), page, asked);
}

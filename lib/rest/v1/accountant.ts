import { z } from "zod";
import { exportMonth, summariseMonth } from "@/lib/money/accountant/month";
import { lockMonth, unlockMonth } from "@/lib/money/billing/month-locks";
import { endpoint } from "../endpoint";
import { streamResponse } from "../stream";
import { figuresReply } from "./bill-shapes";
import { callersOf, dataReply } from "./replies";

const text = z.string();
const ofMonth = z.object({ month: z.string("Must be a month such as 2026-04") });
const lockReply = z.object({ month: text, locked: z.boolean() });

const monthReply = z
  .object({
    lock: lockReply,
    changedSinceLock: z.array(text).describe("Each locked month whose money has changed since"),
    sums: z.record(text, figuresReply.extend({ count: z.int(), roundOff: text, total: text })),
    received: z.record(text, text),
    advances: z.object({ count: z.int(), amount: text }),
  })
  .nullable();

export const ACCOUNTANT_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "v1/accountant/month",
    summary: "Sum up a month's bills and receipts, or give null before billing is set up",
    ...callersOf(summariseMonth),
    query: ofMonth,
    reply: dataReply(monthReply),
    handle: async ({ actor, query }) => ({ data: monthReply.parse(await summariseMonth(actor, query)) }),
  }),
  endpoint({
    method: "GET",
    path: "v1/accountant/export",
    summary: "Download a month's GSTR-1 workbook, or its ledgers or vouchers as Tally XML",
    ...callersOf(exportMonth),
    query: exportMonth.input,
    reply: z.unknown().describe("The file itself, and no JSON"),
    async handle({ actor, query }) {
      const { type, chunks } = await exportMonth(actor, query);
      return streamResponse(chunks, { "content-type": type });
    },
  }),
  ...Object.entries({ lock: lockMonth, unlock: unlockMonth }).map(([verb, operation]) =>
    endpoint({
      method: "POST",
      path: `v1/accountant/${verb}`,
      summary:
        verb === "lock" ? "Lock a month whose return is filed" : "Unlock a month that was locked by mistake",
      ...callersOf(operation),
      body: ofMonth,
      reply: dataReply(lockReply),
      handle: async ({ actor, body }) => ({ data: lockReply.parse(await operation(actor, body)) }),
    }),
  ),
];

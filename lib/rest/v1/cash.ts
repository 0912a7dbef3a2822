import { z } from "zod";
import { DRAWER_LABELS, ENTRY_LABELS, SUM_HEADINGS } from "@/lib/money/day-book/day-book";
import { readDayBook } from "@/lib/money/day-book/read-day-book";
import { type DueCall, HAND_IN_METHODS } from "@/lib/money/settlements/cash";
import { listDueCalls } from "@/lib/money/settlements/engineer-cash";
import { recordHandIns } from "@/lib/money/settlements/hand-in";
import { listHoldings } from "@/lib/money/settlements/summary";
import { today } from "@/lib/platform/settings/today";
import { PAYMENT_METHODS } from "@/lib/values/payment-method";
import { endpoint } from "../endpoint";
import { parameter } from "../wire";
import { answerRecorded, callersOf, dataReply, recordedReply, scalar } from "./replies";

const engineerId = z.string().nullable().describe("Null for the cash of calls that have no engineer");
const line = z.object({
  callId: scalar.optional(),
  contractId: scalar.optional().describe("In place of callId"),
  amount: scalar,
  method: z.enum(HAND_IN_METHODS, "Must be cash or upi"),
});

const texts = (keys: object) =>
  z.object(Object.fromEntries(Object.keys(keys).map((key) => [key, z.string()])));
const optionalText = z.string().nullable();

const held = z.object({ holds: z.string(), since: optionalText });
const wireHeld = (due: DueCall): z.output<typeof held> => ({
  holds: due.outstanding,
  since: due.collectedOn,
});

const dayBookReply = z.object({
  people: z.array(texts(SUM_HEADINGS).extend({ person: z.string() })),
  total: texts(SUM_HEADINGS),
  drawer: texts(DRAWER_LABELS),
  entries: z.array(
    z.object({
      id: z.string(),
      day: z.string(),
      kind: z.enum(Object.keys(ENTRY_LABELS)),
      person: z.string(),
      contractId: optionalText,
      callNumber: optionalText.describe("On a contract, its number"),
      customerName: optionalText,
      method: z.enum(PAYMENT_METHODS),
      reference: optionalText,
      note: optionalText,
      enteredBy: optionalText,
      amount: z.string(),
      drawer: optionalText,
    }),
  ),
});

export const CASH_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "v1/cash/day-book",
    summary: "Give a period's day book: its sums by person, the drawer, and every entry",
    ...callersOf(readDayBook),
    query: z.object({ from: parameter, to: parameter }),
    reply: dataReply(dayBookReply),
    async handle({ actor, query: { from = today(), to = from } }) {
      const { people, total, drawer, entries } = await readDayBook(actor, { from, to, everyRow: true });
      const wired = entries.map((entry) => ({ ...entry, contractId: entry.contractId?.toString() ?? null }));
      return { data: { people, total, drawer, entries: wired } };
    },
  }),
  endpoint({
    method: "GET",
    path: "v1/cash",
    summary: "Say what each engineer holds, and what of his waits to be confirmed",
    ...callersOf(listHoldings),
    reply: dataReply(z.array(z.object({ engineerId, holds: z.string(), toConfirm: z.string() }))),
    handle: async ({ actor }) => ({
      data: (await listHoldings(actor, {})).map((row) => ({
        ...row,
        engineerId: row.engineerId?.toString() ?? null,
      })),
    }),
  }),
  endpoint({
    method: "GET",
    path: "v1/cash/calls",
    summary: "List the newest 300 calls and contracts on which an engineer holds cash",
    ...callersOf(listDueCalls),
    query: z.object({ engineerId: parameter }),
    reply: dataReply(z.array(held.extend({ callId: z.string() }))).extend({
      contracts: z.array(held.extend({ contractId: z.string() })),
    }),
    async handle({ actor, query }) {
      const { calls: due } = await listDueCalls(actor, query);
      return {
        data: due.flatMap((row) => (row.contractId ? [] : { callId: String(row.id), ...wireHeld(row) })),
        contracts: due.flatMap((row) =>
          row.contractId ? { contractId: String(row.contractId), ...wireHeld(row) } : [],
        ),
      };
    },
  }),
  endpoint({
    method: "POST",
    path: "v1/cash/hand-ins",
    summary: "Record what an engineer has handed in, call by call",
    ...callersOf(recordHandIns),
    body: z.object({ key: scalar, engineerId: scalar.nullish(), lines: z.array(line, "Must be a list") }),
    status: 201,
    keyed: true,
    reply: recordedReply(
      z.object({ calls: z.number(), contracts: z.number().optional(), amount: z.string() }),
    ),
    handle: async ({ actor, body: { key, ...body } }) =>
      answerRecorded(await recordHandIns.once(actor, body, String(key)), (received) => received),
  }),
];

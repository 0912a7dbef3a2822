import { z } from "zod";
import { STAFF } from "@/lib/access/actor";
import { byId } from "@/lib/access/inputs";
import { query } from "@/lib/access/operation";
import type { Call } from "./call";
import { type CallSummary, callsOfCustomer } from "./find-customer";
import { type HistoryEntry, readHistory } from "./history";
import { selectCall } from "./select-calls";

export const getCall = query({
  roles: STAFF,
  input: byId,
  run: ({ db, actor, input }): Promise<Call> => selectCall(db, actor, input.id),
});

export type CallView = { call: Call; history: HistoryEntry[]; otherCalls: CallSummary[] };

export const viewCall = query({
  roles: STAFF,
  input: byId.extend({ inBin: z.boolean().default(false) }),
  async run({ db, actor, input }): Promise<CallView> {
    const call = await selectCall(db, actor, input.id, input.inBin);
    const [history, customerCalls] = await Promise.all([
      readHistory(db, actor, call.id),
      callsOfCustomer(db, actor, call.contactNumber),
    ]);
    return { call, history, otherCalls: customerCalls.filter(({ id }) => id !== call.id) };
  },
});

import { and, eq, isNotNull } from "drizzle-orm";
import { calls } from "@/db/schema/calls";
import { type CallCover, readCallCover } from "@/lib/directory/appliances/find-cover";
import { recordOf } from "@/lib/directory/customers/record";
import { STAFF } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import type { Call } from "./call";
import { type CallSummary, callsOfCustomer } from "./find-customer";
import { type HistoryEntry, readHistory } from "./history";
import { type PortalStatus, readPortalStatus } from "./portal-status";
import { type Repeats, repeatsOf } from "./repeats";
import { selectCall, selectCalls } from "./select-calls";
import { type CallSignature, readSignature } from "./signature";

export const getCall = query({
  roles: STAFF,
  input: byId,
  run: ({ db, actor, input }): Promise<Call> => selectCall(db, actor, input.id),
});

export type SignedCall = { call: Call; signature: CallSignature | null };

export const getSignedCall = query({
  roles: STAFF,
  input: byId,
  async run({ db, actor, input }): Promise<SignedCall> {
    const call = await selectCall(db, actor, input.id);
    return { call, signature: await readSignature(db, call.id) };
  },
});

export type CallView = SignedCall & {
  history: HistoryEntry[];
  otherCalls: CallSummary[];
  repeats: Repeats;
  contract: CallCover;
  portal: PortalStatus | null;
};

/** An admin can also view a call that is in the bin. */
export const viewCall = query({
  roles: STAFF,
  input: byId,
  async run({ db, actor, input }): Promise<CallView> {
    const inBin = and(eq(calls.id, input.id), isNotNull(calls.deletedAt));
    const [binned] = actor.role === "admin" ? await selectCalls(db, actor, inBin, []) : [];
    const call = binned ?? (await selectCall(db, actor, input.id));
    const [history, repeats, portal, signature, contract, customerCalls] = await Promise.all([
      readHistory(db, actor, call.id),
      repeatsOf(db, call.id),
      readPortalStatus(db, call.id),
      readSignature(db, call.id),
      readCallCover(db, call.id),
      recordOf(db, call.contactNumber).then(({ numbers }) => callsOfCustomer(db, actor, numbers)),
    ]);
    const otherCalls = customerCalls.filter(({ id }) => id !== call.id);
    return { call, history, repeats, portal, signature, contract, otherCalls };
  },
});

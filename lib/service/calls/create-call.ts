import { z } from "zod";
import { STAFF } from "@/lib/platform/access/actor";
import { idInput, textInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { mediaDeltaInput } from "@/lib/service/media/inputs";
import { acceptRequest, holdPendingRequest } from "@/lib/service/requests/decide-request";
import { SHORT_TEXT } from "@/lib/values/text";
import type { Call } from "./call";
import { attachUploads } from "./call-media";
import { addCalls } from "./change/write-calls";
import { callValuesInput, moneyAnswersInput } from "./inputs";
import {
  CALL_CONSTRAINTS,
  checkCallNumberFree,
  checkNewValues,
  checkNoOpenCall,
  kindOfActual,
  withinRole,
} from "./save-checks";
import { selectCall } from "./select-calls";

export const createCall = command({
  roles: STAFF,
  keyedAs: "createCall",
  input: z.object({
    values: callValuesInput.extend({ callNumber: textInput(SHORT_TEXT) }),
    ...moneyAnswersInput.shape,
    media: mediaDeltaInput,
    /** Saves even though the mobile number has another open call. */
    allowRepeat: z.boolean().default(false),
    /** The Pending request that this call answers, which is accepted along with it. */
    requestId: idInput.optional(),
  }),
  constraints: CALL_CONSTRAINTS,
  async run({ db, actor, input }): Promise<Call> {
    const values = withinRole(actor, input.values);
    if (input.requestId) await holdPendingRequest(db, input.requestId);
    await checkNewValues(db, values);
    await checkCallNumberFree(db, values.callNumber);
    if (!input.allowRepeat) await checkNoOpenCall(db, values.contactNumber);

    const teamLeaderId = actor.role === "teamLeader" ? actor.id : null;
    const actualKind = await kindOfActual(db, actor, values.actualReceive, input.actualKind);
    const author = { actor, asPayment: input.asPayment };
    const [id = 0] = await addCalls(db, author, { values: { ...values, actualKind, teamLeaderId } });
    if (input.requestId) await acceptRequest(db, input.requestId, id);
    await attachUploads(db, actor, id, input.media.add);
    return selectCall(db, actor, id);
  },
});

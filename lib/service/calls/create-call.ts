import { sql } from "drizzle-orm";
import { z } from "zod";
import { calls } from "@/db/schema/calls";
import { notifyAssigned } from "@/lib/messaging/notifications/notify-assigned";
import { STAFF } from "@/lib/platform/access/actor";
import { idInput, textInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import { mediaDeltaInput } from "@/lib/service/media/inputs";
import { acceptRequest, holdPendingRequest } from "@/lib/service/requests/decide-request";
import { SHORT_TEXT } from "@/lib/values/text";
import { statusOnceAssigned } from "./assignment";
import type { Call } from "./call";
import { attachUploads } from "./call-media";
import { tatUntilNow } from "./formulas";
import { callValuesInput } from "./inputs";
import {
  CALL_CONSTRAINTS,
  checkCallNumberFree,
  checkNewValues,
  checkNoOpenCall,
  withinRole,
} from "./save-checks";
import { selectCall } from "./select-calls";

export const createCall = command({
  roles: STAFF,
  input: z.object({
    values: callValuesInput.extend({ callNumber: textInput(SHORT_TEXT) }),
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

    const jobStatusId = values.engineerId ? statusOnceAssigned(values.jobStatusId) : values.jobStatusId;
    const [created] = await db
      .insert(calls)
      .values({
        ...values,
        jobStatusId,
        closed: sql`(select closes_call from job_statuses where id = ${jobStatusId})`,
        tat: values.tat ?? tatUntilNow(values.callDate, today()),
        teamLeaderId: actor.role === "teamLeader" ? actor.id : null,
      })
      .returning({ id: calls.id });
    const id = created?.id ?? 0;
    if (input.requestId) await acceptRequest(db, input.requestId, id);
    await attachUploads(db, actor, id, input.media.add);
    await notifyAssigned(db, actor, [{ id }]);
    return selectCall(db, actor, id);
  },
});

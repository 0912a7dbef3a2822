import { z } from "zod";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import { deleteCall } from "@/lib/service/calls/bin";
import { createCall } from "@/lib/service/calls/create-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { formatRupees } from "@/lib/values/rupees";
import { endpoint } from "../endpoint";
import { messageReply } from "../wire";
import { createBody, partTwoBody, SAVE_WORDING, updateBody, valuesOf } from "./body";
import { callReply, wireCall } from "./reply";
import { saveWithImages, WITH_FILES } from "./service-images";

const savedReply = messageReply.extend({ data: callReply });

type Update = { actor: Actor; request: Request; ids: { id: number }; body: z.output<typeof updateBody> };

async function update(sent: Update): Promise<z.output<typeof savedReply>> {
  const { actor, ids, body, request } = sent;
  const changes = await valuesOf(actor, body);
  const call = await saveWithImages(sent, (media) =>
    updateCall(actor, {
      id: ids.id,
      changes,
      media,
      version: body.version ?? undefined,
      allowRepeat: body.allowRepeat ?? false,
    }),
  );
  return { message: "Call Details Updated Successfully", data: wireCall(call, request) };
}

export const CALL_WRITE_ENDPOINTS = [
  endpoint({
    method: "POST",
    path: "calldetails/create",
    summary: "Add a call",
    roles: createCall.roles,
    body: createBody,
    accepts: WITH_FILES,
    status: 201,
    reply: savedReply,
    ...SAVE_WORDING,
    async handle({ actor, body, request }) {
      const values = await valuesOf(actor, body);
      const call = await saveWithImages({ actor, body, request }, (media) =>
        createCall(actor, { values, media, allowRepeat: body.allowRepeat ?? false }),
      );
      return { message: "Call Details Created Successfully", data: wireCall(call, request) };
    },
  }),
  endpoint({
    method: "PUT",
    path: "calldetails/update/{id}",
    summary: "Change the fields of a call that the body holds",
    roles: updateCall.roles,
    body: updateBody,
    accepts: WITH_FILES,
    reply: savedReply,
    ...SAVE_WORDING,
    handle: update,
  }),
  endpoint({
    method: "PUT",
    path: "calldetails/part2/{id}",
    summary: "Change a call's Part II figures",
    roles: ADMIN,
    duty: "accounts",
    body: partTwoBody,
    reply: savedReply,
    ...SAVE_WORDING,
    handle: update,
  }),
  endpoint({
    method: "DELETE",
    path: "calldetails/delete/{id}",
    summary: "Move a call to the bin",
    roles: deleteCall.roles,
    reply: messageReply.extend({ warning: z.string().optional() }),
    async handle({ actor, ids }) {
      const { outstanding } = await deleteCall(actor, ids);
      const warning = `${formatRupees(outstanding)} collected on this call has not been handed in`;
      return { message: "Call Details Deleted Successfully", ...(Number(outstanding) > 0 && { warning }) };
    },
  }),
];

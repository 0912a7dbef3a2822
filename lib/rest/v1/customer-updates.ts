import { z } from "zod";
import { OUTCOMES } from "@/lib/messaging/broadcasts/broadcast";
import { listCallUpdates, viewUpdates } from "@/lib/messaging/updates/list-updates";
import { isOn } from "@/lib/messaging/updates/read-set-up";
import { setUpUpdate, turnOffUpdate } from "@/lib/messaging/updates/set-up";
import { type SetUp, UPDATE_KINDS, type Update, type UpdateKind } from "@/lib/messaging/updates/update";
import { endpoint } from "../endpoint";
import { callersOf, dataReply } from "./replies";

const text = z.string().nullable();
const kind = z.enum(UPDATE_KINDS);

const kindReply = z
  .object({
    kind,
    on: z.boolean(),
    templateId: text,
    fills: z.record(z.string(), z.object({ field: text, text: z.string() })),
    fault: text,
  })
  .meta({ id: "UpdateKind" });

const updateReply = z
  .object({
    id: z.string(),
    kind,
    phone: z.string(),
    at: z.string(),
    outcome: z.enum(OUTCOMES),
    reason: text,
    words: text,
  })
  .meta({ id: "CustomerUpdate" });

function wireKind(kind: UpdateKind, setUp?: SetUp): z.output<typeof kindReply> {
  const { template, fills = {}, fault = null } = setUp ?? {};
  return { kind, on: setUp !== undefined && isOn(setUp), templateId: template?.id ?? null, fills, fault };
}

function wireUpdate({ id, kind, phone, at, outcome, reason, words }: Update): z.output<typeof updateReply> {
  return { id: String(id), kind, phone, at, outcome, reason, words };
}

export const CUSTOMER_UPDATE_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "v1/customer-updates",
    summary: "List the kinds of automatic update, and how each is set up",
    ...callersOf(viewUpdates),
    reply: dataReply(z.array(kindReply)),
    async handle({ actor }) {
      const { setUps } = await viewUpdates(actor, {});
      return {
        data: UPDATE_KINDS.map((kind) =>
          wireKind(
            kind,
            setUps.find((each) => each.kind === kind),
          ),
        ),
      };
    },
  }),
  endpoint({
    method: "PUT",
    path: "v1/customer-updates",
    summary: "Give a kind of automatic update its template, and turn it on",
    ...callersOf(setUpUpdate),
    body: setUpUpdate.input,
    reply: dataReply(kindReply),
    handle: async ({ actor, body }) => ({ data: wireKind(body.kind, await setUpUpdate(actor, body)) }),
  }),
  endpoint({
    method: "POST",
    path: "v1/customer-updates/turn-off",
    summary: "Turn a kind of automatic update off, and withdraw what has not left",
    ...callersOf(turnOffUpdate),
    body: turnOffUpdate.input,
    reply: dataReply(z.object({ kind, on: z.boolean() })),
    async handle({ actor, body }) {
      await turnOffUpdate(actor, body);
      return { data: { kind: body.kind, on: false } };
    },
  }),
  endpoint({
    method: "GET",
    path: "v1/calls/{id}/updates",
    summary: "List a call's automatic updates and their outcomes, newest first",
    ...callersOf(listCallUpdates),
    reply: dataReply(z.array(updateReply)),
    handle: async ({ actor, ids }) => ({
      data: (await listCallUpdates(actor, { callId: ids.id })).updates.map(wireUpdate),
    }),
  }),
];

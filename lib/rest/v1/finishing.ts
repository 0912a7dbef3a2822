import { z } from "zod";
import { listFinishingRules } from "@/lib/field/finishing/list-rules";
import type { FinishingRule } from "@/lib/field/finishing/rule";
import {
  addFinishingRule,
  changeFinishingRule,
  removeFinishingRule,
  ticksInput,
} from "@/lib/field/finishing/save-rule";
import { masterLookup } from "../calls/master-ids";
import { endpoint } from "../endpoint";
import { answerRecorded, callersOf, dataReply, recordedReply, scalar } from "./replies";

const name = z.string().nullable().describe("Null means any");

const ruleReply = z
  .object({ id: z.string(), brand: name, serviceType: name, ...ticksInput.required().shape })
  .meta({ id: "FinishingRule" });

function wireRule(rule: FinishingRule): z.output<typeof ruleReply> {
  return { ...rule, id: String(rule.id) };
}

export const FINISHING_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "v1/finishing-rules",
    summary: "List what finishing a job on the phone requires",
    ...callersOf(listFinishingRules),
    reply: dataReply(z.array(ruleReply)),
    handle: async ({ actor }) => ({ data: (await listFinishingRules(actor, {})).map(wireRule) }),
  }),
  endpoint({
    method: "POST",
    path: "v1/finishing-rules",
    summary: "Add a finishing rule, or add to the one that the brand and service type have",
    ...callersOf(addFinishingRule),
    body: ticksInput.extend({
      key: scalar.nullish(),
      brand: scalar.nullish(),
      serviceType: scalar.nullish(),
    }),
    fieldNames: { brandId: "brand", serviceTypeId: "serviceType" },
    status: 201,
    keyed: true,
    reply: recordedReply(ruleReply),
    async handle({ actor, body: { key, brand, serviceType, ...ticks } }) {
      const idOf = masterLookup(actor);
      const brandId = await idOf("brand", brand ?? "");
      const serviceTypeId = await idOf("serviceType", serviceType ?? "");
      const input = { ...ticks, brandId, serviceTypeId };
      const { data, repeated } = await addFinishingRule.once(
        actor,
        input,
        String(key ?? crypto.randomUUID()),
      );
      return answerRecorded({ data: data.rule, repeated: repeated || !data.isNew, differs: false }, wireRule);
    },
  }),
  endpoint({
    method: "PUT",
    path: "v1/finishing-rules/{id}",
    summary: "Change the given requirements of a finishing rule",
    ...callersOf(changeFinishingRule),
    body: ticksInput,
    reply: dataReply(ruleReply),
    handle: async ({ actor, ids, body }) => ({
      data: wireRule(await changeFinishingRule(actor, { ...body, id: ids.id })),
    }),
  }),
  endpoint({
    method: "DELETE",
    path: "v1/finishing-rules/{id}",
    summary: "Remove a finishing rule",
    ...callersOf(removeFinishingRule),
    reply: dataReply(z.object({ removed: z.boolean() })),
    handle: async ({ actor, ids }) => ({ data: await removeFinishingRule(actor, ids) }),
  }),
];

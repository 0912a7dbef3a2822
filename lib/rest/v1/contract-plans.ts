import { z } from "zod";
import { createPlan, listPlans, updatePlan } from "@/lib/care/contracts/plans";
import { endpoint } from "../endpoint";
import { answerRecorded, callersOf, dataReply, recordedReply, scalar } from "./replies";

const planReply = z
  .object({
    ...{ id: z.coerce.string(), name: z.string(), months: z.int(), price: z.string() },
    ...{ visits: z.int(), partsCovered: z.boolean(), active: z.boolean() },
  })
  .meta({ id: "ContractPlan" });

const flag = z.boolean("Must be true or false");
const planBody = z.object({
  name: scalar,
  months: scalar,
  price: scalar,
  visits: scalar,
  partsCovered: flag,
});

export const CONTRACT_PLAN_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "v1/contract-plans",
    summary: "List the contract plans",
    ...callersOf(listPlans),
    reply: dataReply(z.array(planReply)),
    handle: async ({ actor }) => ({ data: z.array(planReply).parse(await listPlans(actor, {})) }),
  }),
  endpoint({
    method: "POST",
    path: "v1/contract-plans",
    summary: "Add a contract plan",
    ...callersOf(createPlan),
    body: planBody.extend({ key: scalar }),
    status: 201,
    keyed: true,
    reply: recordedReply(planReply),
    handle: async ({ actor, body: { key, ...plan } }) =>
      answerRecorded(await createPlan.once(actor, plan, String(key)), planReply.parse),
  }),
  endpoint({
    method: "PUT",
    path: "v1/contract-plans/{id}",
    summary: "Change the given fields of a contract plan",
    ...callersOf(updatePlan),
    body: planBody.extend({ active: flag }).partial(),
    reply: dataReply(planReply),
    handle: async ({ actor, ids, body }) => ({
      data: planReply.parse(await updatePlan(actor, { ...body, id: ids.id })),
    }),
  }),
];

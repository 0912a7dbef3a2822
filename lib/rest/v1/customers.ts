import { z } from "zod";
import { correctCustomer } from "@/lib/care/profiles/correct-customer";
import { mergeCustomers, separateNumber, setMainNumber } from "@/lib/care/profiles/merge-customers";
import { viewCustomer } from "@/lib/care/profiles/view-customer";
import type { Appliance } from "@/lib/directory/appliances/appliance";
import { STRICTEST_FIRST } from "@/lib/directory/customers/answers";
import type { Actor } from "@/lib/platform/access/actor";
import { endpoint } from "../endpoint";
import { answerRecorded, callersOf, dataReply, recordedReply, scalar } from "./replies";

const text = z.string().nullable();

const applianceReply = z
  .object({
    brand: z.string(),
    product: z.string(),
    model: text,
    indoorSerial: text,
    outdoorSerial: text,
    purchaseDate: text,
    warrantyEnds: text,
    cover: z
      .object({
        contractId: z.string(),
        number: z.string(),
        planName: text,
        to: z.string(),
        partsCovered: z.boolean(),
      })
      .nullable()
      .describe("The contract that covers it today"),
    callIds: z.array(z.string()),
  })
  .meta({ id: "Appliance" });

const profileReply = z
  .object({
    id: z.string(),
    mobile: z.string(),
    name: z.string(),
    address: text,
    area: text,
    pincode: text,
    gstin: text,
    active: z.boolean(),
    createdAt: z.string(),
    numbers: z
      .array(z.object({ mobile: z.string(), consent: z.enum(STRICTEST_FIRST).nullable() }))
      .describe("The main one first"),
    appliances: z.array(applianceReply),
  })
  .meta({ id: "CustomerProfile" });

function wireAppliance(appliance: Appliance): z.output<typeof applianceReply> {
  const { brand, product, modelNumber, indoorSerial, outdoorSerial, purchaseDate, warrantyEnds, cover } =
    appliance;
  return {
    ...{ brand, product, model: modelNumber, indoorSerial, outdoorSerial, purchaseDate, warrantyEnds },
    cover: cover && { ...cover, contractId: String(cover.contractId) },
    callIds: appliance.calls.map(({ id }) => String(id)),
  };
}

async function readProfile(actor: Actor, { id }: { id: number }): Promise<z.output<typeof profileReply>> {
  const { customer, numbers, appliances } = await viewCustomer(actor, { id });
  return {
    ...customer,
    id: String(customer.id),
    numbers: numbers.map(({ phone, consent }) => ({ mobile: phone, consent: consent?.state ?? null })),
    appliances: appliances.map(wireAppliance),
  };
}

const detail = scalar.nullish();

export const PROFILE_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "v1/customers/{id}",
    summary: "Read a customer, with their numbers and appliances",
    ...callersOf(viewCustomer),
    reply: dataReply(profileReply),
    handle: async ({ actor, ids }) => ({ data: await readProfile(actor, ids) }),
  }),
  endpoint({
    method: "PUT",
    path: "v1/customers/{id}",
    summary: "Correct the details that are given. Calls keep their own text.",
    ...callersOf(correctCustomer),
    body: z.object({
      name: scalar.optional(),
      address: detail,
      area: detail,
      pincode: detail,
      gstin: detail,
    }),
    reply: dataReply(profileReply),
    handle: async ({ actor, ids, body }) => ({
      data: await readProfile(actor, await correctCustomer(actor, { ...body, ...ids })),
    }),
  }),
  endpoint({
    method: "POST",
    path: "v1/customers/{id}/merge",
    summary: "Add a number to a customer, and merge in the record that has it",
    ...callersOf(mergeCustomers),
    body: z.object({ key: scalar, mobile: scalar }),
    status: 201,
    keyed: true,
    reply: recordedReply(profileReply),
    async handle({ actor, ids, body: { key, mobile } }) {
      const merged = await mergeCustomers.once(actor, { ...ids, mobile }, String(key));
      const profile = await readProfile(actor, merged.data);
      return answerRecorded(merged, () => profile);
    },
  }),
  ...(
    [
      ["separate", "Take a number from a customer, which undoes its merge", separateNumber],
      ["main-number", "Make one of a customer's numbers the main one", setMainNumber],
    ] as const
  ).map(([verb, summary, operation]) =>
    endpoint({
      method: "POST",
      path: `v1/customers/{id}/${verb}`,
      summary,
      ...callersOf(operation),
      body: z.object({ mobile: scalar }),
      reply: dataReply(profileReply),
      handle: async ({ actor, ids, body }) => ({
        data: await readProfile(actor, await operation(actor, { ...body, ...ids })),
      }),
    }),
  ),
];

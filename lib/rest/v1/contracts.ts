import { z } from "zod";
import { cancelContract, correctContract, moveService } from "@/lib/care/contracts/change-contract";
import {
  CONTRACT_STATES,
  type Contract,
  type ContractService,
  SERVICE_STATES,
} from "@/lib/care/contracts/contract";
import { getContract, listContracts, listOwedServices } from "@/lib/care/contracts/list-contracts";
import { renewContract, sellContract } from "@/lib/care/contracts/sell-contract";
import { listWarrantiesEnding } from "@/lib/care/contracts/warranties-ending";
import { masterLookup } from "../calls/master-ids";
import { endpoint } from "../endpoint";
import { parameter } from "../wire";
import {
  answerRecorded,
  callersOf,
  dataReply,
  pagedReply,
  recordedReply,
  scalar,
  wirePageBy,
} from "./replies";

const text = z.string();
const id = z.coerce.string();
const given = scalar.nullish();
const day = z.string("Must be a date such as 2026-04-03");

const serviceReply = z.object({
  id,
  dueOn: text,
  state: z.enum(Object.keys(SERVICE_STATES)),
  callId: id.nullable(),
});

const contractReply = z
  .object({
    ...{ id, number: text, mobile: text, name: text, address: text.nullable() },
    ...{ brand: text, product: text, model: text.nullable(), serial: text.nullable() },
    ...{ planId: id.nullable(), from: text, to: text, price: text, paid: text, partsCovered: z.boolean() },
    ...{ state: z.enum(Object.keys(CONTRACT_STATES)), renewsId: id.nullable(), renewalId: id.nullable() },
    ...{ visits: z.int(), dueDays: z.array(text), services: z.array(serviceReply) },
  })
  .meta({ id: "Contract" });

const warrantyReply = contractReply
  .pick({ mobile: true, name: true, brand: true, product: true, model: true, serial: true, to: true })
  .extend({ callId: id, purchaseDate: text });

const wireService = (service: ContractService): z.output<typeof serviceReply> =>
  serviceReply.parse({ ...service, callId: service.call?.id ?? null });

function wireContract({ services, renews, renewal, ...contract }: Contract): z.output<typeof contractReply> {
  return contractReply.parse({
    ...contract,
    ...{ renewsId: renews?.id ?? null, renewalId: renewal?.id ?? null },
    ...{
      visits: services.length,
      dueDays: services.map(({ dueOn }) => dueOn),
      services: services.map(wireService),
    },
  });
}

const RECORDS = { status: 201, keyed: true, reply: recordedReply(contractReply) } as const;
const keyed = z.object({ key: scalar });
const listQuery = z.object({ search: parameter, page: parameter });
const toggle = z.enum(["true", "false"]).optional();

export const CONTRACT_ENDPOINTS = [
  endpoint({
    method: "POST",
    path: "v1/contracts",
    summary: "Sell a contract. Give `visits` to spread its services over the term, or their `dueDays`.",
    ...callersOf(sellContract),
    body: keyed.extend({
      ...{
        mobile: scalar,
        name: scalar,
        address: given,
        brand: scalar,
        product: scalar,
        model: given,
        serial: given,
      },
      ...{
        from: day,
        to: day,
        price: scalar,
        visits: given,
        dueDays: z.array(day, "Must be a list of dates").nullish(),
      },
      ...{ planId: given, partsCovered: z.boolean("Must be true or false").optional() },
    }),
    fieldNames: { brandId: "brand", productId: "product" },
    ...RECORDS,
    async handle({ actor, body: { key, brand, product, ...sale } }) {
      const idOf = masterLookup(actor);
      const ids = {
        brandId: (await idOf("brand", brand)) ?? "",
        productId: (await idOf("product", product)) ?? "",
      };
      return answerRecorded(await sellContract.once(actor, { ...sale, ...ids }, String(key)), wireContract);
    },
  }),
  endpoint({
    method: "GET",
    path: "v1/contracts",
    summary:
      "List contracts, 100 a page: newest first, or with `ending`, those that end unrenewed in a range",
    ...callersOf(listContracts),
    query: listQuery.extend({ ending: toggle, from: parameter, to: parameter }),
    reply: pagedReply(contractReply),
    handle: async ({ actor, query }) =>
      wirePageBy(
        wireContract,
        await listContracts(actor, { ...query, ending: query.ending === "true" }),
        query.page,
      ),
  }),
  endpoint({
    method: "GET",
    path: "v1/contracts/{id}",
    summary: "Read a contract",
    ...callersOf(getContract),
    reply: dataReply(contractReply),
    handle: async ({ actor, ids }) => ({ data: wireContract(await getContract(actor, ids)) }),
  }),
  endpoint({
    method: "PUT",
    path: "v1/contracts/{id}",
    summary: "Correct the given details of a contract",
    ...callersOf(correctContract),
    body: z.object({
      mobile: scalar.optional(),
      name: scalar.optional(),
      address: given,
      model: given,
      serial: given,
    }),
    reply: dataReply(contractReply),
    handle: async ({ actor, ids, body }) => ({
      data: wireContract(await correctContract(actor, { ...body, id: ids.id })),
    }),
  }),
  endpoint({
    method: "GET",
    path: "v1/contract-services",
    summary: "List the services that are owed, 100 a page, by due day",
    ...callersOf(listOwedServices),
    query: listQuery.extend({ overdue: toggle }),
    reply: pagedReply(serviceReply.extend({ contractId: text })),
    handle: async ({ actor, query }) =>
      wirePageBy(
        (service) => ({ ...wireService(service), contractId: String(service.contract.id) }),
        await listOwedServices(actor, { ...query, overdue: query.overdue === "true" }),
        query.page,
      ),
  }),
  endpoint({
    method: "GET",
    path: "v1/warranties-ending",
    summary:
      "List the appliances whose maker's warranty ends in a range and that have no contract, 100 a page",
    ...callersOf(listWarrantiesEnding),
    query: listQuery.extend({ from: parameter, to: parameter }),
    reply: pagedReply(warrantyReply),
    handle: async ({ actor, query }) =>
      wirePageBy((row) => warrantyReply.parse(row), await listWarrantiesEnding(actor, query), query.page),
  }),
  endpoint({
    method: "POST",
    path: "v1/contract-services/{id}/move",
    summary: "Give a contract's service another due day",
    ...callersOf(moveService),
    body: keyed.extend({ dueOn: day }),
    ...RECORDS,
    handle: async ({ actor, ids, body: { key, dueOn } }) =>
      answerRecorded(await moveService.once(actor, { id: ids.id, dueOn }, String(key)), wireContract),
  }),
  endpoint({
    method: "POST",
    path: "v1/contracts/{id}/renewal",
    summary: "Renew a contract",
    ...callersOf(renewContract),
    body: keyed.extend({ price: scalar.optional() }),
    ...RECORDS,
    handle: async ({ actor, ids, body: { key, price } }) =>
      answerRecorded(await renewContract.once(actor, { id: ids.id, price }, String(key)), wireContract),
  }),
  endpoint({
    method: "POST",
    path: "v1/contracts/{id}/cancel",
    summary: "Cancel a contract, and its services' open calls",
    ...callersOf(cancelContract),
    body: keyed.extend({ reason: scalar }),
    ...RECORDS,
    handle: async ({ actor, ids, body: { key, reason } }) =>
      answerRecorded(await cancelContract.once(actor, { id: ids.id, reason }, String(key)), wireContract),
  }),
];

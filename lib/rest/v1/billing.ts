import { z } from "zod";
import { FIRST_LEDGERS, SCHEMES } from "@/lib/money/billing/billing";
import { getBilling } from "@/lib/money/billing/read-billing";
import { saveBilling } from "@/lib/money/billing/save-billing";
import { SERIES_KINDS } from "@/lib/money/billing/series";
import { createService, deleteService, listServices, updateService } from "@/lib/money/billing/services";
import { endpoint } from "../endpoint";
import { flag } from "./bill-shapes";
import { answerRecorded, callersOf, dataReply, recordedReply, scalar } from "./replies";

const [text, orNull] = [z.string(), z.string().nullable()];
const [optional, kept] = [scalar.nullish(), scalar.optional()];
const ledgerKeys = z.enum(Object.keys(FIRST_LEDGERS));

const billingReply = z
  .object({
    ...{
      legalName: text,
      address: text,
      phone: orNull,
      scheme: z.enum(SCHEMES),
      gstin: orNull,
      state: orNull,
    },
    ...{
      upiId: orNull,
      bank: orNull,
      terms: orNull,
      logo: orNull,
      pricesIncludeTax: z.boolean(),
      startDay: text,
    },
    ...{ labourHsn: text, partsHsn: text, gstRate: z.number(), visitingCharge: orNull },
    series: z.record(z.enum(SERIES_KINDS), z.object({ pattern: text, start: z.int() })),
    ledgers: z.record(ledgerKeys, text),
  })
  .meta({ id: "Billing" });

const serviceReply = z
  .object({
    id: z.coerce.string(),
    name: text,
    price: text,
    hsn: orNull,
    gstRate: z.number().nullable(),
    covered: z.boolean(),
  })
  .meta({ id: "Service" });

const serviceBody = z.object({
  name: scalar,
  price: scalar,
  hsn: optional,
  gstRate: optional,
  covered: flag,
});

export const BILLING_ENDPOINTS = [
  endpoint({
    method: "PUT",
    path: "v1/billing",
    summary: "Set up billing. Without gstin or upiId there is none, and whatever else is left out stays.",
    ...callersOf(saveBilling),
    body: z.object({
      ...{
        legalName: scalar,
        address: scalar,
        gstin: optional,
        upiId: optional,
        phone: optional,
        bank: optional,
      },
      ...{
        terms: optional,
        pricesIncludeTax: flag,
        labourHsn: kept,
        partsHsn: kept,
        gstRate: kept,
        visitingCharge: optional,
      },
      scheme: z.enum(SCHEMES, "Must be regular, composition or unregistered").optional(),
      logo: z.string("Must be a data address").nullish(),
      startDay: z.string("Must be a date such as 2026-04-03").optional(),
      series: z.partialRecord(z.enum(SERIES_KINDS), z.object({ pattern: kept, start: kept })).optional(),
      ledgers: z.partialRecord(ledgerKeys, scalar).optional(),
    }),
    reply: dataReply(billingReply),
    handle: async ({ actor, body: { gstin = null, upiId = null, ...body } }) => ({
      data: billingReply.parse(await saveBilling(actor, { ...body, gstin, upiId })),
    }),
  }),
  endpoint({
    method: "GET",
    path: "v1/billing",
    summary: "Give the billing set-up, or null",
    ...callersOf(getBilling),
    reply: dataReply(billingReply.nullable()),
    handle: async ({ actor }) => ({ data: billingReply.nullable().parse(await getBilling(actor, {})) }),
  }),
  endpoint({
    method: "GET",
    path: "v1/services",
    summary: "List the price list of services",
    ...callersOf(listServices),
    reply: dataReply(z.array(serviceReply)),
    handle: async ({ actor }) => ({ data: z.array(serviceReply).parse(await listServices(actor, {})) }),
  }),
  endpoint({
    method: "POST",
    path: "v1/services",
    summary: "Add a service to the price list",
    ...callersOf(createService),
    body: serviceBody.extend({ key: optional }),
    status: 201,
    keyed: true,
    reply: recordedReply(serviceReply),
    handle: async ({ actor, body: { key, ...body } }) =>
      answerRecorded(await createService.once(actor, body, String(key ?? crypto.randomUUID())), (saved) =>
        serviceReply.parse(saved),
      ),
  }),
  endpoint({
    method: "PUT",
    path: "v1/services/{id}",
    summary: "Change the given fields of a service",
    ...callersOf(updateService),
    body: serviceBody.partial(),
    reply: dataReply(serviceReply),
    handle: async ({ actor, ids, body }) => ({
      data: serviceReply.parse(await updateService(actor, { ...body, ...ids })),
    }),
  }),
  endpoint({
    method: "DELETE",
    path: "v1/services/{id}",
    summary: "Take a service off the price list",
    ...callersOf(deleteService),
    reply: dataReply(z.object({ removed: z.boolean() })),
    handle: async ({ actor, ids }) => ({ data: await deleteService(actor, ids) }),
  }),
];

import { z } from "zod";
import { applyRates, previewRates } from "@/lib/money/rates/apply-rates";
import { explainPricing } from "@/lib/money/rates/explain-call";
import { listRates } from "@/lib/money/rates/list-rates";
import type { ListedCall } from "@/lib/money/rates/pricing";
import { type NamedRate, SCOPE_KINDS, type Scope, type ScopeNames } from "@/lib/money/rates/rate";
import { addRate, removeRate } from "@/lib/money/rates/save-rate";
import type { Actor } from "@/lib/platform/access/actor";
import { today } from "@/lib/platform/settings/today";
import { RATED_FIELDS } from "@/lib/service/calls/fields";
import { monthOf } from "@/lib/values/day-range";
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

const text = z.string().nullable();
const given = scalar.nullish();
const field = z.enum(RATED_FIELDS);
const hold = z.enum(["typed", "paid", "billed"]).nullable();
const lacks = z.array(z.enum(["serviceCharge", "commission", "flatCommission"]));
const named = { brand: text, product: text, serviceType: text, warranty: text };

const rateReply = z
  .object({
    ...{ id: z.string(), from: z.string(), ...named, engineerId: text },
    ...{ serviceCharge: text, incentive: text, withinDays: z.int().nullable() },
    ...{
      commission: text,
      commissionPercent: text,
      addedBy: z.string(),
      addedAt: z.string(),
      removedBy: text,
    },
  })
  .meta({ id: "Rate" });

const appliedReply = z.object({
  from: z.string(),
  to: z.string(),
  counts: z.record(z.enum(["finished", "changed", "typed", "paid", "unpriced"]), z.int()),
  totals: z.record(field, z.object({ changed: z.int(), before: z.string(), after: z.string() })),
});

const listedCalls = z.array(
  z.object({
    callId: z.string(),
    callNumber: text,
    differences: z.array(z.object({ field, from: text, to: text, hold })),
  }),
);

const FIELD_NAMES = {
  brandId: "brand",
  productId: "product",
  serviceTypeId: "serviceType",
  warrantyId: "warranty",
};

const wireNames = ({ engineer: _, ...names }: ScopeNames): Omit<ScopeNames, "engineer"> => names;

function wireRate(rate: NamedRate): z.output<typeof rateReply> {
  const ids = { id: String(rate.id), engineerId: rate.engineerId?.toString() ?? null };
  return rateReply.parse({ ...rate, ...wireNames(rate.names), ...ids });
}

function wireCalls(calls: ListedCall[]): z.output<typeof listedCalls> {
  return calls.map(({ id, callNumber, differences }) => ({ callId: String(id), callNumber, differences }));
}

async function scopeOf(
  actor: Actor,
  sent: Record<string, string | number | null | undefined>,
): Promise<Scope> {
  const idOf = masterLookup(actor);
  const scope = {} as Scope;
  for (const kind of SCOPE_KINDS) {
    scope[`${kind}Id`] = await idOf(kind, sent[kind === "engineer" ? "engineerId" : kind] ?? "");
  }
  return scope;
}

export const RATE_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "v1/rates",
    summary: "List the rates, 100 a page",
    ...callersOf(listRates),
    query: z.object({
      ...{ brand: parameter, product: parameter, serviceType: parameter, warranty: parameter },
      ...{ engineerId: parameter, page: parameter, show: z.enum(["current", "dated", "all"]).optional() },
    }),
    reply: pagedReply(rateReply.extend({ state: z.string() })),
    async handle({ actor, query }) {
      const found = await listRates(actor, { ...query, ...(await scopeOf(actor, query)) });
      const page = { ...found, rows: found.rates };
      return wirePageBy((rate) => ({ ...wireRate(rate), state: rate.state }), page, query.page);
    },
  }),
  endpoint({
    method: "POST",
    path: "v1/rates",
    summary: "Add a rate",
    ...callersOf(addRate),
    body: z.object({
      ...{ key: given, from: z.string("Must be a date such as 2026-04-03") },
      ...{ brand: given, product: given, serviceType: given, warranty: given, engineerId: given },
      ...{
        serviceCharge: given,
        incentive: given,
        withinDays: given,
        commission: given,
        commissionPercent: given,
      },
    }),
    fieldNames: FIELD_NAMES,
    status: 201,
    keyed: true,
    reply: recordedReply(rateReply),
    async handle({ actor, body: { key, ...body } }) {
      const input = { ...body, ...(await scopeOf(actor, body)) };
      const { data, repeated } = await addRate.once(actor, input, String(key ?? crypto.randomUUID()));
      return answerRecorded({ data: data.rate, repeated: repeated || !data.isNew, differs: false }, wireRate);
    },
  }),
  endpoint({
    method: "DELETE",
    path: "v1/rates/{id}",
    summary: "Remove a mistaken rate",
    ...callersOf(removeRate),
    reply: dataReply(rateReply),
    handle: async ({ actor, ids }) => ({ data: wireRate(await removeRate(actor, ids)) }),
  }),
  endpoint({
    method: "GET",
    path: "v1/rates/preview",
    summary: "Say what applying the rates to a period would do",
    ...callersOf(previewRates),
    query: z.object({ from: parameter, to: parameter }),
    reply: dataReply(
      appliedReply.extend({
        ...{ stamp: z.string(), changes: listedCalls, kept: listedCalls },
        gaps: z.array(z.object({ ...named, lacks, count: z.int(), callIds: z.array(z.string()) })),
      }),
    ),
    async handle({ actor, query }) {
      const period = { ...monthOf(today()), ...query };
      const { from, to, stamp, counts, totals, changes, kept, gaps } = await previewRates(actor, period);
      const lists = {
        changes: wireCalls(changes),
        kept: wireCalls(kept),
        gaps: gaps.map(({ names, lacks, count, calls }) => {
          return { ...wireNames(names), lacks, count, callIds: calls.map(({ id }) => String(id)) };
        }),
      };
      return { data: { from, to, stamp, counts, totals, ...lists } };
    },
  }),
  endpoint({
    method: "POST",
    path: "v1/rates/apply",
    summary: "Price a period's finished calls by today's rates",
    ...callersOf(applyRates),
    body: z.object({ key: given, from: scalar, to: scalar, stamp: given }),
    status: 201,
    keyed: true,
    reply: recordedReply(appliedReply),
    async handle({ actor, body: { key, from, to, stamp } }) {
      const input = { from: String(from), to: String(to), stamp };
      return answerRecorded(
        await applyRates.once(actor, input, String(key ?? crypto.randomUUID())),
        (data) => data,
      );
    },
  }),
  endpoint({
    method: "GET",
    path: "v1/calls/{id}/rates",
    summary: "Say which rate gave each of a call's figures",
    ...callersOf(explainPricing),
    reply: dataReply(
      z.array(
        z.object({ field, amount: text, hold, isRated: z.boolean(), base: text, rate: rateReply.nullable() }),
      ),
    ),
    async handle({ actor, ids }) {
      const figures = (await explainPricing(actor, ids))?.figures ?? [];
      return { data: figures.map((figure) => ({ ...figure, rate: figure.rate && wireRate(figure.rate) })) };
    },
  }),
];

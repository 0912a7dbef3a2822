import { z } from "zod";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { findByName } from "@/lib/directory/masters/spelling";
import { Refusal } from "@/lib/platform/access/refusal";
import { listInput } from "@/lib/service/coverage/inputs";
import { learnCoverage } from "@/lib/service/coverage/learn";
import { listLeave, type MarkedLeave, markLeave, removeLeave } from "@/lib/service/coverage/leave";
import { getCoverage, listCoverage, listGaps } from "@/lib/service/coverage/list-coverage";
import type { Named, NamedCoverage } from "@/lib/service/coverage/named";
import { adoptCoverage, removeCoverage, saveCoverage } from "@/lib/service/coverage/save-coverage";
import { endpoint } from "../endpoint";
import { answerRecorded, callersOf, dataReply, recordedReply, scalar } from "./replies";

const texts = z.array(z.string());
const text = z.string().nullable();
const day = z.string("Must be a date such as 2026-04-03");
const removedReply = dataReply(z.object({ removed: z.boolean() }));

const coverageReply = z
  .object({
    ...{ engineerId: z.string(), pincodes: texts, routes: texts, products: texts, brands: texts },
    ...{ dailyCapacity: z.int(), weeklyOff: z.array(z.int()) },
  })
  .meta({ id: "Coverage" });

const leaveReply = z
  .object({ id: z.string(), engineerId: z.string(), from: z.string(), to: z.string() })
  .meta({ id: "Leave" });

function wireCoverage(engineerId: number, coverage: NamedCoverage): z.output<typeof coverageReply> {
  return { engineerId: String(engineerId), ...coverage };
}

function wireLeave({ id, engineerId, from, to }: MarkedLeave): z.output<typeof leaveReply> {
  return { id: String(id), engineerId: String(engineerId), from, to };
}

function idsOf(all: Named[], field: "products" | "brands", names: (string | number)[]): number[] {
  return names.map((name) => {
    const found = findByName(all, String(name).trim());
    if (found) return found.id;
    throw Refusal.onField("invalid", field, `"${String(name).slice(0, 60)}" is not one of the ${field}`);
  });
}

const list = listInput(scalar).default([]);

export const COVERAGE_ENDPOINTS = [
  endpoint({
    method: "PUT",
    path: "v1/engineers/{id}/coverage",
    summary: "Replace what an engineer takes",
    ...callersOf(saveCoverage),
    body: z.object({
      pincodes: list.describe("A call matches a pincode or a route. Both empty means anywhere."),
      routes: list,
      products: list.describe("By name. Empty means any."),
      brands: list.describe("By name. Empty means any."),
      dailyCapacity: scalar,
      weeklyOff: list.describe("ISO weekdays: Monday is 1, and Sunday 7."),
    }),
    fieldNames: { productIds: "products", brandIds: "brands" },
    reply: dataReply(coverageReply),
    async handle({ actor, ids, body: { products, brands, ...body } }) {
      const { product, brand } = await listCallChoices(actor, {});
      const masters = {
        productIds: idsOf(product, "products", products),
        brandIds: idsOf(brand, "brands", brands),
      };
      return {
        data: wireCoverage(ids.id, await saveCoverage(actor, { ...body, ...masters, engineerId: ids.id })),
      };
    },
  }),
  endpoint({
    method: "GET",
    path: "v1/engineers/{id}/coverage",
    summary: "Read an engineer's coverage, which is null if he has none",
    ...callersOf(getCoverage),
    reply: dataReply(coverageReply.nullable()),
    async handle({ actor, ids }) {
      const coverage = await getCoverage(actor, { engineerId: ids.id });
      return { data: coverage && wireCoverage(ids.id, coverage) };
    },
  }),
  endpoint({
    method: "DELETE",
    path: "v1/engineers/{id}/coverage",
    summary: "Remove an engineer's coverage, so that he is not planned",
    ...callersOf(removeCoverage),
    reply: removedReply,
    handle: async ({ actor, ids }) => ({ data: await removeCoverage(actor, { engineerId: ids.id }) }),
  }),
  endpoint({
    method: "POST",
    path: "v1/engineers/{id}/leave",
    summary: "Mark leave, which joins any that it overlaps",
    ...callersOf(markLeave),
    body: z.object({ key: scalar.nullish(), from: day, to: day }),
    status: 201,
    keyed: true,
    reply: recordedReply(leaveReply),
    async handle({ actor, ids, body: { key, ...days } }) {
      const input = { ...days, engineerId: ids.id };
      return answerRecorded(
        await markLeave.once(actor, input, String(key ?? crypto.randomUUID())),
        wireLeave,
      );
    },
  }),
  endpoint({
    method: "GET",
    path: "v1/engineers/{id}/leave",
    summary: "List an engineer's leave, earliest first",
    ...callersOf(listLeave),
    reply: dataReply(z.array(leaveReply)),
    handle: async ({ actor, ids }) => ({
      data: (await listLeave(actor, { engineerId: ids.id })).map(wireLeave),
    }),
  }),
  endpoint({
    method: "DELETE",
    path: "v1/leave/{id}",
    summary: "Remove leave",
    ...callersOf(removeLeave),
    reply: removedReply,
    handle: async ({ actor, ids }) => ({ data: await removeLeave(actor, ids) }),
  }),
  endpoint({
    method: "GET",
    path: "v1/coverage",
    summary: "List the active engineers with their coverage and coming leave",
    ...callersOf(listCoverage),
    reply: dataReply(
      z.array(
        z.object({
          engineerId: z.string(),
          name: z.string(),
          coverage: coverageReply.nullable(),
          leave: z.array(leaveReply),
        }),
      ),
    ),
    handle: async ({ actor }) => ({
      data: (await listCoverage(actor, {})).crew.map(({ id, name, named, leave }) => ({
        engineerId: String(id),
        name,
        coverage: named && wireCoverage(id, named),
        leave: leave.map((one) => wireLeave({ ...one, engineerId: id })),
      })),
    }),
  }),
  endpoint({
    method: "GET",
    path: "v1/coverage/gaps",
    summary: "List the open and recent work that nobody covers",
    ...callersOf(listGaps),
    reply: dataReply(
      z.array(
        z.object({ pincode: text, route: text, product: text, brand: text, open: z.int(), recent: z.int() }),
      ),
    ),
    handle: async ({ actor }) => ({
      data: (await listGaps(actor, {})).gaps.map(({ area, product = null, brand = null, open, recent }) => {
        return { pincode: null, route: null, ...area, product, brand, open, recent };
      }),
    }),
  }),
  endpoint({
    method: "GET",
    path: "v1/coverage/learnt",
    summary: "Say what recent calls show of the engineers who have no coverage",
    ...callersOf(learnCoverage),
    reply: dataReply(z.array(coverageReply)),
    handle: async ({ actor }) => ({
      data: (await learnCoverage(actor, {})).map(({ engineerId, named }) => wireCoverage(engineerId, named)),
    }),
  }),
  endpoint({
    method: "POST",
    path: "v1/coverage/learnt",
    summary: "Save the learnt coverage of the engineers who have none, and list what was saved",
    ...callersOf(adoptCoverage),
    reply: dataReply(z.array(coverageReply)),
    async handle({ actor }) {
      const offers = await learnCoverage(actor, {});
      const saved = await adoptCoverage(actor, { offers });
      const adopted = offers.filter(({ engineerId }) => saved.includes(engineerId));
      return { data: adopted.map(({ engineerId, named }) => wireCoverage(engineerId, named)) };
    },
  }),
];

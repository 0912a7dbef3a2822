import { z } from "zod";
import type { Actor } from "@/lib/platform/access/actor";
import { unitInput } from "@/lib/stock/catalogue/inputs";
import { listParts, viewPart } from "@/lib/stock/catalogue/list-parts";
import { createPart, deletePart, updatePart } from "@/lib/stock/catalogue/save-part";
import { masterLookup } from "../calls/master-ids";
import { endpoint } from "../endpoint";
import { parameter } from "../wire";
import { answerRecorded, callersOf, dataReply, recordedReply, scalar } from "./replies";
import { partReply } from "./stock-replies";

const optional = scalar.nullish();
const flag = z.boolean("Must be true or false").optional();

const partBody = z.object({
  ...{ code: scalar, name: scalar, brand: optional, hsn: optional, gstRate: optional },
  ...{ cost: optional, price: optional, reorderLevel: optional, returnable: flag },
  unit: unitInput.nullish().describe("Quantities must be whole only in pcs and set"),
});

async function brandIdOf(
  actor: Actor,
  brand: string | number | null | undefined,
): Promise<number | null | undefined> {
  return brand === undefined ? undefined : masterLookup(actor)("brand", brand ?? "");
}

const fieldNames = { brandId: "brand" };

export const PART_ENDPOINTS = [
  endpoint({
    method: "POST",
    path: "v1/parts",
    summary: "Add a part to the catalogue",
    ...callersOf(createPart),
    body: partBody.extend({ key: optional }),
    fieldNames,
    status: 201,
    keyed: true,
    reply: recordedReply(partReply),
    async handle({ actor, body: { key, brand, ...body } }) {
      const input = { ...body, brandId: await brandIdOf(actor, brand) };
      const saved = await createPart.once(actor, input, String(key ?? crypto.randomUUID()));
      return answerRecorded(saved, (part) => partReply.parse(part));
    },
  }),
  endpoint({
    method: "GET",
    path: "v1/parts",
    summary: "List the catalogue by name, 50 parts a page",
    ...callersOf(listParts),
    query: z.object({
      search: parameter,
      brand: parameter,
      show: z.enum(["inUse", "inStock", "low", "off"], "Must be inUse, inStock, low or off").optional(),
      page: parameter,
    }),
    reply: dataReply(z.array(partReply)).extend({ total: z.number() }),
    async handle({ actor, query: { brand, ...query } }) {
      const { parts, total, page } = await listParts(actor, {
        ...query,
        brandId: await brandIdOf(actor, brand),
      });
      // A screen is given the last page in place of one past the end, which would keep a script going for ever.
      const isPastEnd = page < Number(query.page ?? 1);
      return { data: isPastEnd ? [] : parts.map((part) => partReply.parse(part)), total };
    },
  }),
  endpoint({
    method: "GET",
    path: "v1/parts/{id}",
    summary: "Give a part with its stock",
    ...callersOf(viewPart),
    reply: dataReply(partReply),
    handle: async ({ actor, ids }) => ({ data: partReply.parse(await viewPart(actor, ids)) }),
  }),
  endpoint({
    method: "PUT",
    path: "v1/parts/{id}",
    summary: "Change the given fields of a part",
    ...callersOf(updatePart),
    body: partBody.partial().extend({ active: flag, version: scalar.optional() }),
    fieldNames,
    reply: dataReply(partReply),
    handle: async ({ actor, ids, body: { brand, ...body } }) => ({
      data: partReply.parse(
        await updatePart(actor, { ...body, ...ids, brandId: await brandIdOf(actor, brand) }),
      ),
    }),
  }),
  endpoint({
    method: "DELETE",
    path: "v1/parts/{id}",
    summary: "Delete a part that was never used",
    ...callersOf(deletePart),
    reply: dataReply(z.object({ removed: z.boolean() })),
    handle: async ({ actor, ids }) => ({ data: await deletePart(actor, ids) }),
  }),
];

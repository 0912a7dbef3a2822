import { z } from "zod";
import { OWNERS } from "@/lib/stock/catalogue/part";
import {
  type Challan,
  challanNumber,
  DEFECTIVE_LABELS,
  type Defective,
} from "@/lib/stock/defectives/defective";
import { KIND_LABELS, type Movement } from "@/lib/stock/ledger/movement";
import { LINE_LABELS, type PartLine } from "@/lib/stock/lines/line";

// Parsing a record with its reply drops the other keys, and turns its ids into text.

const id = z.coerce.string();
const text = z.string().nullable();
const secret = text.optional().describe("Only with the accounts duty");
const holding = z.object({ centre: z.number(), brand: z.number() });
const named = { partId: id, code: z.string(), name: z.string() };

export const partReply = z
  .object({
    ...{ id, version: z.number(), code: z.string(), name: z.string(), brand: text, unit: text, hsn: text },
    ...{ gstRate: z.number().nullable(), cost: secret, price: text, reorderLevel: z.number().nullable() },
    ...{
      returnable: z.boolean(),
      active: z.boolean(),
      inStore: holding,
      free: holding,
      withEngineers: z.number(),
    },
  })
  .meta({ id: "Part" });

export const balanceReply = z.object({
  partId: id,
  engineerId: id.nullable().describe("Null for the store"),
  quantity: z.number(),
  brandOwned: z.number().describe("How much of the quantity is the brand's"),
});

export const movementReply = z
  .object({
    ...{ id, kind: z.enum(Object.keys(KIND_LABELS)), ...named, owner: z.enum(OWNERS), quantity: z.number() },
    ...{ engineerId: id.nullable(), callId: id.nullable(), cost: secret, price: secret, note: text },
    flagged: z.boolean().describe("The engineer fitted more than he had been issued"),
    ...{ reversesId: id.nullable(), reversed: z.boolean(), day: z.string(), byName: z.string() },
  })
  .meta({ id: "StockMovement" });

export const wireMovement = (movement: Movement): z.output<typeof movementReply> =>
  movementReply.parse({ ...movement.part, ...movement, partId: movement.part.id });

export const lineReply = z
  .object({
    ...{ id, callId: id, partId: id.nullable(), code: text, name: text, words: text, quantity: z.number() },
    ...{ state: z.enum(Object.keys(LINE_LABELS)), orderNumber: text, expectedDay: text },
    ...{ owner: z.enum(OWNERS).nullable(), engineerId: id.nullable(), day: z.string() },
  })
  .meta({ id: "PartLine" });

export function wireLine(line: PartLine): z.output<typeof lineReply> {
  const { id: partId = null, code = null, name = null } = line.part ?? {};
  return lineReply.parse({ ...line, callId: line.call.id, partId, code, name });
}

export const defectiveReply = z
  .object({
    ...{ id, callId: id, ...named, brand: z.string(), state: z.enum(Object.keys(DEFECTIVE_LABELS)) },
    ...{ engineerId: id.nullable(), fittedOn: z.string(), dueOn: z.string(), challanId: id.nullable() },
    ...{ settledOn: text, note: text, value: secret, debit: secret },
  })
  .meta({ id: "Defective" });

export const wireDefective = (each: Defective): z.output<typeof defectiveReply> =>
  defectiveReply.parse({ ...each.part, ...each, partId: each.part.id, callId: each.call.id });

export const challanReply = z
  .object({
    ...{ id, number: z.string(), brand: z.string(), carrier: text, day: z.string(), cancelled: z.boolean() },
    defectives: z.array(defectiveReply),
  })
  .meta({ id: "Challan" });

export const wireChallan = (challan: Challan): z.output<typeof challanReply> =>
  challanReply.parse({
    ...challan,
    number: challanNumber(challan.id),
    cancelled: challan.cancelledByName !== null,
    defectives: challan.defectives.map(wireDefective),
  });

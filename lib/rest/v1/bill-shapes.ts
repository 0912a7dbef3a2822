import { z } from "zod";
import { SCHEMES } from "@/lib/money/billing/billing";
import { MOST_LINES } from "@/lib/money/billing/document";
import { ESTIMATE_STATES } from "@/lib/money/estimates/estimate";
import { INVOICE_STATES } from "@/lib/money/invoices/invoice";
import { scalar } from "./replies";

// A reply keeps the keys that it declares, so each is made by parsing what the operation gave.

const text = z.string();
const id = z.coerce.string();
const optional = scalar.nullish();
export const flag = z.boolean("Must be true or false").optional();

export const buyerBody = z
  .object({ name: optional, address: optional, state: optional, gstin: optional })
  .nullish();

const lineBody = z.object({
  ...{
    description: scalar,
    hsn: optional,
    quantity: scalar,
    unit: optional,
    price: scalar,
    gstRate: optional,
  },
  discount: optional.describe("Rupees off the line"),
  covered: flag.describe("A warranty or a contract covers it, so it is listed and not charged"),
  partId: optional,
});

export const draftBody = z.object({
  key: scalar,
  buyer: buyerBody.describe("By default the call's customer"),
  pricesIncludeTax: flag.describe("By default as in the set-up"),
  lines: z
    .array(lineBody, "Must be a list of lines")
    .max(MOST_LINES, `A bill has at most ${MOST_LINES} lines`),
});

export const figuresReply = z.object({ taxable: text, cgst: text, sgst: text, igst: text });

const documentReply = figuresReply.extend({
  ...{ id, day: text, roundOff: text, total: text, scheme: z.enum(SCHEMES), pricesIncludeTax: z.boolean() },
  path: text.describe("Its page, which needs no sign-in"),
  buyer: z.object({ name: text, address: text.nullable(), state: text.nullable(), gstin: text.nullable() }),
  lines: z.array(
    figuresReply.extend({
      ...{
        description: text,
        hsn: text.nullable(),
        quantity: z.number(),
        unit: text.nullable(),
        price: text,
      },
      ...{ discount: text, gstRate: z.number(), covered: z.boolean(), partId: id.nullable(), amount: text },
    }),
  ),
});

export const invoiceReply = documentReply
  .extend({
    ...{ number: text, callId: id.nullable(), brandMonth: text.nullable(), state: z.enum(INVOICE_STATES) },
    // The kept reply to a key from before contracts has none.
    contractId: id.nullable().default(null),
    ...{ credited: text, paid: text, balance: text, locked: z.boolean(), reason: text.nullable() },
    corrects: z.object({ id, number: text }).nullable(),
    cancelled: z.object({ day: text, reason: text }).nullable(),
  })
  .meta({ id: "Invoice" });

export const estimateReply = documentReply
  .extend({
    ...{ callId: id, version: z.int(), state: z.enum(ESTIMATE_STATES), visitingCharge: text.nullable() },
    ...{ decidedOn: text.nullable(), replaced: z.boolean(), billed: z.boolean() },
  })
  .meta({ id: "Estimate" });

export const wireInvoice = (invoice: object): z.output<typeof invoiceReply> => invoiceReply.parse(invoice);
export const wireEstimate = (estimate: object): z.output<typeof estimateReply> =>
  estimateReply.parse(estimate);

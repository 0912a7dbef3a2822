import { z } from "zod";
import { MOST_MONTHS, MOST_VISITS } from "@/lib/care/contracts/term";
import { MOST_STROKE_CHARACTERS, STROKES } from "@/lib/field/finishing/strokes";
import { buyerInput, linesInput } from "@/lib/money/billing/inputs";
import { ESTIMATE_STATES } from "@/lib/money/estimates/estimate";
import { estimateInput } from "@/lib/money/estimates/save-estimate";
import { invoiceInput } from "@/lib/money/invoices/issue-invoice";
import { paymentInput } from "@/lib/money/payments/record-payment";
import {
  amountInput,
  dayInput,
  idInput,
  moneyInput,
  orEmpty,
  rawInput,
  textInput,
  wholeNumberInput,
} from "@/lib/platform/access/inputs";
import { keyInput } from "@/lib/platform/access/once";
import { fileIdInput } from "@/lib/service/media/inputs";
import { slotInput } from "@/lib/service/visits/inputs";
import { someQuantityInput } from "@/lib/stock/catalogue/inputs";
import { UNITS } from "@/lib/values/quantity";
import { cleanText, LONG_TEXT, SHORT_TEXT } from "@/lib/values/text";
import { type Deed, type JobEvent, PHONE_STEPS } from "./job-event";

/** He may be miles from the job by now, so what cannot be stored of a text is dropped rather than refused. */
const reported = (maxLength: number) =>
  rawInput(undefined, maxLength).transform((text) => cleanText(text.replace(/[\0\p{Surrogate}]/gu, "")));

const [long, short] = [reported(LONG_TEXT), reported(SHORT_TEXT)];

const reportInput = z
  .strictObject(
    {
      workDone: long,
      parts: long,
      remarks: long,
      closureCode: short,
      modelNumber: short,
      indoorSerial: short,
      outdoorSerial: short,
    },
    "Only the office can change that",
  )
  .partial();

const kind = <Kind extends Deed["kind"]>(name: Kind) => z.object({ kind: z.literal(name) });

const someOfPart = {
  name: short.transform((name) => name || "A part"),
  quantity: someQuantityInput,
  unit: z.enum(UNITS).nullish(),
};

const drawn = {
  lines: linesInput.transform((lines) => lines.map((line) => ({ ...line, gstRate: line.gstRate ?? 0 }))),
  pricesIncludeTax: z.boolean(),
  shown: amountInput,
  buyer: buyerInput.omit({ state: true }).nullish(),
  after: z.array(keyInput.shape.key).max(1000),
};

const shortOrNone = short.nullable().transform((text) => text || null);

const deedInput = z.discriminatedUnion("kind", [
  kind("step").extend({
    step: z.enum(PHONE_STEPS),
    jobStatusId: idInput.optional(),
    reason: long.optional(),
    day: dayInput.optional(),
    slot: slotInput.optional(),
  }),
  kind("status").extend({ jobStatusId: idInput, name: short }),
  kind("report").extend({ changes: reportInput, loaded: reportInput }),
  kind("payment").extend({
    ...paymentInput.pick({ amount: true, method: true }).shape,
    reference: shortOrNone,
  }),
  kind("takeBack").extend({ payment: z.union([z.int32(), keyInput.shape.key]), amount: moneyInput }),
  kind("total").extend({ amount: moneyInput }),
  kind("signature").extend({
    strokes: rawInput(undefined, MOST_STROKE_CHARACTERS).regex(STROKES, "Must be a signature"),
  }),
  kind("photo").extend({ fileId: fileIdInput, request: keyInput.shape.key.optional() }),
  kind("askPart").extend({ ...someOfPart, partId: idInput.nullable() }),
  kind("dropPart").extend({ ...someOfPart, line: z.union([z.int32(), keyInput.shape.key]) }),
  kind("fitPart").extend({ ...someOfPart, partId: idInput }),
  kind("unfitPart").extend({ ...someOfPart, partId: idInput }),
  kind("estimate").extend({
    ...drawn,
    visitingCharge: estimateInput.shape.visitingCharge,
    seenVersion: estimateInput.shape.seenVersion.unwrap(),
  }),
  kind("answer").extend({
    estimate: z.union([z.int32(), keyInput.shape.key]),
    state: z.enum(["approved", "declined"]),
    was: z.enum(ESTIMATE_STATES),
    shown: amountInput,
  }),
  kind("invoice").extend({
    ...drawn,
    seenInvoices: invoiceInput.shape.seenInvoices.unwrap(),
    seenVersion: invoiceInput.shape.seenVersion,
  }),
  kind("sale").extend({
    plan: z.object({
      id: idInput,
      name: textInput(SHORT_TEXT),
      months: wholeNumberInput(1, MOST_MONTHS),
      price: amountInput,
      visits: wholeNumberInput(0, MOST_VISITS),
      partsCovered: z.boolean(),
      seal: short,
    }),
    from: dayInput,
    renews: idInput.nullable(),
    serial: shortOrNone,
    paid: z.object({ method: paymentInput.shape.method, reference: shortOrNone }).nullable(),
  }),
]);

export const eventInput: z.ZodType<JobEvent> = z.object({
  key: textInput(200),
  engineerId: idInput,
  callId: idInput,
  label: reported(1000),
  callNumber: short.nullish(),
  mobile: short.optional(),
  visitId: orEmpty(idInput),
  time: z.object({ clock: z.number(), skew: z.number(), seen: z.number() }),
  deed: deedInput,
});

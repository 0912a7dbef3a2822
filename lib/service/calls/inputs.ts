import { z } from "zod";
import {
  dayInput,
  idInput,
  instantInput,
  moneyInput,
  orEmpty,
  phoneInput,
  pincodeInput,
  textInput,
  wholeNumberInput,
} from "@/lib/platform/access/inputs";
import { PAYMENT_METHODS } from "@/lib/values/payment-method";
import { LONG_TEXT, SHORT_TEXT } from "@/lib/values/text";
import type { WritableField } from "./fields";
import { CONTACT_NUMBER_MESSAGE, MAX_TAT, WHATSAPP_NUMBER_MESSAGE } from "./rules";

const shortText = orEmpty(textInput(SHORT_TEXT)).optional();
const longText = orEmpty(textInput(LONG_TEXT)).optional();
const day = orEmpty(dayInput).optional();
const money = orEmpty(moneyInput).optional();

/** The values of a call. Unknown keys, the computed totals among them, are dropped. */
export const callValuesInput = z.object({
  callDate: dayInput,
  visitDate: day,
  callNumber: shortText,
  brandId: idInput,
  customerName: textInput(SHORT_TEXT),
  address: longText,
  route: shortText,
  contactNumber: phoneInput(CONTACT_NUMBER_MESSAGE),
  whatsappNumber: orEmpty(phoneInput(WHATSAPP_NUMBER_MESSAGE)).optional(),
  engineerId: orEmpty(idInput).optional(),
  productId: idInput,
  warrantyId: idInput,
  tat: orEmpty(wholeNumberInput(1, MAX_TAT)).optional(),
  serviceTypeId: idInput,
  remarks: longText,
  parts: longText,
  jobStatusId: idInput,
  modelNumber: shortText,
  indoorSerial: shortText,
  outdoorSerial: shortText,
  actualReceive: shortText,
  purchaseDate: day,
  followUpDate: day,
  gdDate: day,
  collected: money,
  commissionOw: money,
  serviceCharge: money,
  incentive: money,
  nps: money,
  approval: money,
  advance: money,
  commissionIw: money,
  partAmount: money,
  commissionDate: day,
  pincode: orEmpty(pincodeInput).optional(),
  dueAt: orEmpty(instantInput).optional(),
  workDone: longText,
} satisfies Record<WritableField, z.ZodType>);

export const callChangesInput = callValuesInput.partial();
export type CallChanges = z.output<typeof callChangesInput>;

/** What a form says about its money fields. */
export const moneyAnswersInput = z.object({
  actualKind: z.enum(["amount", "code"]).optional(),
  asPayment: z.object({ method: z.enum(PAYMENT_METHODS), atCounter: z.boolean() }).optional(),
});

import { z } from "zod";
import { amountInput, dayInput, idInput, orEmpty, wholeNumberInput } from "@/lib/platform/access/inputs";
import { toMoney } from "@/lib/values/money";
import { AMOUNT_KINDS, gives } from "./rate";

const PERCENT_MESSAGE = "Must be a percentage from 0 to 100, with at most two decimals";

const optional = <Schema extends z.ZodType>(schema: Schema) => orEmpty(schema).default(null);

const percentInput = z
  .union([z.string().max(20, PERCENT_MESSAGE), z.number()], PERCENT_MESSAGE)
  .transform((value) => String(value).replace(/%\s*$/, "").trim())
  .refine((text) => /^\d{1,3}(\.\d\d?)?$/.test(text) && Number(text) <= 100, PERCENT_MESSAGE)
  .transform(toMoney);

export const scopeInput = z.object({
  engineerId: optional(idInput),
  brandId: optional(idInput),
  productId: optional(idInput),
  serviceTypeId: optional(idInput),
  warrantyId: optional(idInput),
});

export const rateInput = scopeInput
  .extend({
    from: dayInput,
    serviceCharge: optional(amountInput),
    incentive: optional(amountInput),
    withinDays: optional(wholeNumberInput(0, 365)),
    commission: optional(amountInput),
    commissionPercent: optional(percentInput),
  })
  .superRefine((rate, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: "custom", path: [field], message });
    if (rate.incentive !== null && rate.withinDays === null)
      refuse("withinDays", "Say within how many days a call must be finished to earn the incentive");
    if (rate.incentive === null && rate.withinDays !== null)
      refuse("incentive", "Give the incentive for finishing within those days");
    if (rate.commission !== null && rate.commissionPercent !== null)
      refuse("commissionPercent", "Give a flat commission or a percentage, not both");
    if (!AMOUNT_KINDS.some((kind) => gives(rate, kind)))
      refuse("serviceCharge", "Give a service charge, an incentive or a commission");
  });

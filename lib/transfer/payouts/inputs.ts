import { z } from "zod";
import { VERDICTS } from "@/lib/money/claims/claim";
import { DEDUCTION_WAYS, MAX_RATE } from "@/lib/money/claims/terms";
import { recordInput } from "@/lib/platform/access/inputs";
import { storable } from "../imports/inputs";
import { MAX_COLUMNS } from "../imports/reader/limits";
import { PAYOUT_FIELDS } from "./plan";

const NOT_A_RATE = `Must be a percentage from 0 to ${MAX_RATE}`;
const rate = z.number(NOT_A_RATE).min(0, NOT_A_RATE).max(MAX_RATE, NOT_A_RATE).nullable().default(null);

export const termsInput = z.object({
  gstIncluded: z.boolean().default(false),
  gstRate: rate,
  tdsTakenOff: z.boolean().default(false),
  tdsRate: rate,
  deductions: z.enum(DEDUCTION_WAYS).default("separate"),
});

export const payoutPlanInput = z.object({
  columns: z.array(z.object({ heading: storable, field: z.enum(PAYOUT_FIELDS).nullable() })).max(MAX_COLUMNS),
  terms: termsInput,
  statuses: recordInput(storable, z.enum(VERDICTS), 1000),
  decimalMark: z.enum([".", ","]),
  negated: z.array(z.int32()).max(MAX_COLUMNS),
});

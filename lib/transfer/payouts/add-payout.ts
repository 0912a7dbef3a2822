import { z } from "zod";
import { VERDICTS } from "@/lib/money/claims/claim";
import { holdClaims } from "@/lib/money/claims/unpaid";
import { ADMIN } from "@/lib/platform/access/actor";
import { dayInput, idInput, moneyInput, orEmpty, textInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { SHORT_TEXT } from "@/lib/values/text";
import { type Committed, recordPayout } from "./commit";
import { termsInput } from "./inputs";
import { FIELD_LABELS, PAYOUT_FIELDS, type PayoutPlan } from "./plan";
import { addRows, dropStaged, lockPayout, openPayout } from "./staging";

export const MOST_LINES = 10_000;

const lineInput = z.object({
  callNumber: orEmpty(textInput(SHORT_TEXT)).optional(),
  amount: moneyInput,
  gst: moneyInput.optional(),
  deduction: moneyInput.optional(),
  tds: moneyInput.optional(),
  status: z.enum(VERDICTS).optional(),
  reason: orEmpty(textInput(SHORT_TEXT)).optional(),
});

/** A payout that a script has already read into lines. It has no source, since nothing is left to remember. */
export const addBrandPayout = command({
  roles: ADMIN,
  duty: "accounts",
  keyedAs: "addBrandPayout",
  input: z.object({
    brandId: idInput,
    name: textInput(SHORT_TEXT),
    terms: termsInput.prefault({}),
    lines: z.array(lineInput).min(1, "Must have a line").max(MOST_LINES, "Must have at most 10,000 lines"),
    leaveOutRepeats: z.boolean().optional(),
    startDay: dayInput.optional(),
  }),
  lane: "long",
  async run({ db, actor, input: { name, terms, lines, ...answers } }): Promise<Committed> {
    const fields = PAYOUT_FIELDS.filter(
      (field) => field === "callNumber" || lines.some((line) => line[field]),
    );
    const columns = fields.map((field) => ({ heading: FIELD_LABELS[field], field }));
    const plan: PayoutPlan = { columns, terms, statuses: {}, decimalMark: ".", negated: [] };
    const rows = lines.map((line, index) => ({
      line: index + 1,
      cells: fields.map((field) => line[field] ?? ""),
    }));
    await holdClaims(db);
    const id = await openPayout(db, actor, { fileName: name, plan, statedTotal: null });
    await addRows(db, id, plan, rows);
    const committed = await recordPayout(db, actor, await lockPayout(db, actor, id), answers);
    if (committed.repeated) await dropStaged(db, id);
    return committed;
  },
});

import { z } from "zod";
import {
  amountInput,
  dayInput,
  idInput,
  orEmpty,
  phoneInput,
  textInput,
  wholeNumberInput,
} from "@/lib/platform/access/inputs";
import { endOfTerm, formatDay } from "@/lib/values/day";
import { countOf, SHORT_TEXT } from "@/lib/values/text";
import { MOST_MONTHS, MOST_VISITS } from "./term";

const optionalText = (most: number) => orEmpty(textInput(most)).default(null);

export const detailsInput = z.object({
  name: textInput(SHORT_TEXT),
  address: optionalText(1000),
  model: optionalText(SHORT_TEXT),
  serial: optionalText(SHORT_TEXT),
});

export const saleInput = detailsInput
  .extend({
    mobile: phoneInput("Mobile Number must be exactly 10 digits."),
    brandId: idInput,
    productId: idInput,
    /** Only names the plan. The terms are those given here, which are what the customer was told. */
    planId: orEmpty(idInput).default(null),
    from: dayInput,
    to: dayInput,
    price: amountInput,
    partsCovered: z.boolean("Must be true or false").default(false),
    visits: wholeNumberInput(0, MOST_VISITS).nullish(),
    dueDays: z
      .array(dayInput, "Must be a list of dates")
      .max(MOST_VISITS, `At most ${MOST_VISITS} services`)
      .nullish(),
    /** Refuses what may be an appliance that is covered already, where no serial settles it. */
    askIfCovered: z.boolean().default(false),
  })
  .superRefine(
    ({ from, to, visits, dueDays }, context) => {
      const refuse = (field: string, message: string): void =>
        context.addIssue({ code: "custom", path: [field], message });
      const outside = dueDays?.find((day) => day < from || day > to);
      if (to < from) refuse("to", "The contract cannot end before it starts");
      else if (to > endOfTerm(from, MOST_MONTHS))
        refuse("to", `A contract runs for at most ${MOST_MONTHS / 12} years`);
      else if (outside)
        refuse("dueDays", `A service on ${formatDay(outside)} is outside the contract's term`);
      else if (!dueDays && (visits ?? null) === null)
        refuse("visits", "Give the number of services, or their due days");
      else if (dueDays && (visits ?? dueDays.length) !== dueDays.length)
        refuse("visits", `There are ${visits} services but ${countOf(dueDays.length, "due day")}`);
    },
    { when: ({ issues }) => issues.length === 0 },
  );

export type Sale = z.output<typeof saleInput>;

import { z } from "zod";
import { dayInput, idInput, orEmpty, rawInput, textInput } from "@/lib/platform/access/inputs";
import { DISPATCH_AT_MOST, MAX_DISPATCH } from "@/lib/service/calls/rules";
import { readSlot, USUAL_SLOTS } from "./visit";

export const slotInput = orEmpty(
  textInput(30).transform((text, context) => {
    const slot = readSlot(text);
    if (!slot) context.addIssue("Must be two times such as 09:00-11:00, the earlier first");
    return slot ?? z.NEVER;
  }),
);

/** Customers choose from a list. */
export const usualSlotInput = slotInput.refine(
  (slot) => slot === null || USUAL_SLOTS.includes(slot),
  "Choose one of the times in the list",
);

const moveInput = z.object({
  callId: idInput,
  /** The card's, as the sender saw it. */
  stamp: rawInput().optional(),
  /** The sender means to change its Visit Date or, without a stamp, a visit that is booked already. */
  replace: z.boolean("Must be true or false").optional(),
  engineerId: orEmpty(idInput),
  day: orEmpty(dayInput),
  /** When it is left out, a slot stays as long as the day does. */
  slot: slotInput.optional(),
  /** The sender was warned of the rules that it breaks. */
  anyway: z.boolean("Must be true or false").optional(),
});

export type Move = z.output<typeof moveInput>;

export const movesInput = z.object({
  visits: z
    .array(moveInput, "Must be a list")
    .max(MAX_DISPATCH, DISPATCH_AT_MOST)
    .refine(
      (moves) => new Set(moves.map(({ callId }) => callId)).size === moves.length,
      "A call is listed twice",
    ),
});

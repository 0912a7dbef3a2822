import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { customers } from "@/db/schema/customers";
import { followCustomer } from "@/lib/care/contracts/follow-customer";
import { type Customer, toCustomer } from "@/lib/directory/customers/customer";
import { LONGEST_ADDRESS } from "@/lib/money/billing/document";
import { gstinInput } from "@/lib/money/billing/inputs";
import { ADMIN } from "@/lib/platform/access/actor";
import { byId, orEmpty, pincodeInput, rawInput, textInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { LONG_TEXT, SHORT_TEXT } from "@/lib/values/text";
import { holdCustomer } from "./hold-customer";

const detailsInput = z.object({
  name: textInput(SHORT_TEXT),
  address: orEmpty(textInput(LONGEST_ADDRESS)),
  area: orEmpty(textInput(SHORT_TEXT)),
  pincode: orEmpty(pincodeInput),
  gstin: orEmpty(gstinInput),
});

const DETAILS = detailsInput.keyof().options;
export type Detail = (typeof DETAILS)[number];

/** The `detail` of a refusal: what a colleague has put in the fields that this save would replace. */
export type Clash = { reason: "changedMeanwhile"; now: Partial<Record<Detail, string>> };

const shown = rawInput(undefined, LONG_TEXT).nullish();

/** Changes the details that are given, and none of the customer's calls. */
export const correctCustomer = command({
  roles: ADMIN,
  input: byId.extend({
    ...detailsInput.partial().shape,
    /** What the screen showed. A field that has changed since is refused rather than overwritten. */
    loaded: z.object({ name: shown, address: shown, area: shown, pincode: shown, gstin: shown }).optional(),
  }),
  async run({ db, input: { id, loaded = {}, ...changes } }): Promise<Customer> {
    const { main } = await holdCustomer(db, id);
    const clashes = DETAILS.filter(
      (field) =>
        changes[field] !== undefined &&
        loaded[field] !== undefined &&
        main[field] !== changes[field] &&
        main[field] !== (loaded[field] || null),
    );
    if (clashes.length > 0) {
      const each = (say: (now: string) => string): Record<string, string> =>
        Object.fromEntries(clashes.map((field) => [field, say(main[field] ?? "")]));
      const detail: Clash = { reason: "changedMeanwhile", now: each(String) };
      const fields = each(
        (now) =>
          `Someone has just ${now ? `changed this to “${now}”` : "emptied this"}. Save again to replace it.`,
      );
      throw new Refusal("conflict", "Someone else has changed these details meanwhile", { fields, detail });
    }
    const [stored] = await db
      .update(customers)
      .set({ ...changes, correctedAt: sql`now()` })
      .where(eq(customers.id, id))
      .returning();
    await followCustomer(db, main, changes);
    return toCustomer(stored);
  },
});

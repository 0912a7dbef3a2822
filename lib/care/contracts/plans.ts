import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { contractPlans } from "@/db/schema/contracts";
import { ACCOUNTS } from "@/lib/money/billing/inputs";
import { STAFF } from "@/lib/platform/access/actor";
import { amountInput, idInput, textInput, wholeNumberInput } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import type { Plan } from "./contract";
import { MOST_MONTHS, MOST_VISITS } from "./term";

/** Every phone holds the whole list. */
const MOST_PLANS = 200;

export const readPlans = (db: Db): Promise<Plan[]> =>
  db.select().from(contractPlans).orderBy(sql`active desc, lower(name)`);

export const listPlans = query({
  roles: STAFF,
  input: z.object({}),
  run: ({ db }): Promise<Plan[]> => readPlans(db),
});

const yesOrNo = z.boolean("Must be true or false");

const planInput = z.object({
  name: textInput(100),
  months: wholeNumberInput(1, MOST_MONTHS),
  price: amountInput,
  visits: wholeNumberInput(0, MOST_VISITS),
  partsCovered: yesOrNo,
});

const constraints = {
  contract_plans_name_unique: (): Refusal =>
    Refusal.onField("conflict", "name", "Another plan has this name"),
};

export const createPlan = command({
  ...ACCOUNTS,
  keyedAs: "createPlan",
  input: planInput,
  constraints,
  async run({ db, input }): Promise<Plan> {
    if ((await db.$count(contractPlans)) >= MOST_PLANS) {
      throw new Refusal(
        "conflict",
        `There can be at most ${MOST_PLANS} plans. Change one that is no longer sold.`,
      );
    }
    return (await db.insert(contractPlans).values(input).returning())[0] as Plan;
  },
});

/** What is left out stays as it is. Contracts that were sold keep their own terms. */
export const updatePlan = command({
  ...ACCOUNTS,
  input: planInput.extend({ active: yesOrNo }).partial().extend({ id: idInput }),
  constraints,
  async run({ db, input: { id, ...changes } }): Promise<Plan> {
    const [saved] = await db
      .update(contractPlans)
      .set({ ...changes, name: changes.name ?? contractPlans.name })
      .where(eq(contractPlans.id, id))
      .returning();
    if (!saved) throw new Refusal("notFound", "There is no such plan");
    return saved;
  },
});

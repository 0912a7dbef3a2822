import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { services } from "@/db/schema/billing";
import { STAFF } from "@/lib/platform/access/actor";
import {
  amountInput,
  byId,
  gstRateInput,
  hsnInput,
  idInput,
  orEmpty,
  textInput,
} from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { SHORT_TEXT } from "@/lib/values/text";
import type { Service } from "./billing";
import { ACCOUNTS } from "./inputs";

/** Every phone holds the whole list. */
const MOST_SERVICES = 500;

export const readServices = (db: Db): Promise<Service[]> =>
  db.select().from(services).orderBy(sql`lower(name)`);

export const listServices = query({
  roles: STAFF,
  input: z.object({}),
  run: ({ db }): Promise<Service[]> => readServices(db),
});

const serviceInput = z.object({
  name: textInput(SHORT_TEXT),
  price: amountInput,
  hsn: orEmpty(hsnInput).optional(),
  gstRate: orEmpty(gstRateInput).optional(),
  covered: z.boolean("Must be true or false").optional(),
});

const constraints = {
  services_name_unique: (): Refusal =>
    Refusal.onField("conflict", "name", "The price list already has this service"),
};

const notFound = (): Refusal => new Refusal("notFound", "This service is no longer in the price list");

export const createService = command({
  ...ACCOUNTS,
  keyedAs: "createService",
  input: serviceInput,
  constraints,
  async run({ db, input }): Promise<Service> {
    if ((await db.$count(services)) >= MOST_SERVICES) {
      throw new Refusal("conflict", `The price list holds at most ${MOST_SERVICES} services`);
    }
    return (await db.insert(services).values(input).returning())[0] as Service;
  },
});

/** What is left out stays as it is, so a colleague's change to another field is kept. */
export const updateService = command({
  ...ACCOUNTS,
  input: serviceInput.partial().extend({ id: idInput }),
  constraints,
  async run({ db, input: { id, ...changes } }): Promise<Service> {
    const [saved] = await db
      .update(services)
      .set({ ...changes, name: changes.name ?? services.name })
      .where(eq(services.id, id))
      .returning();
    if (!saved) throw notFound();
    return saved;
  },
});

export const deleteService = command({
  ...ACCOUNTS,
  input: byId,
  async run({ db, input }): Promise<{ removed: boolean }> {
    return { removed: (await db.delete(services).where(eq(services.id, input.id)).returning()).length > 0 };
  },
});

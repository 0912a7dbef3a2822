import { z } from "zod";
import type { Db } from "@/db/connection";
import { business } from "@/db/schema/public-pages";
import { ADMIN, EVERYONE } from "@/lib/platform/access/actor";
import { orEmpty, rawInput, textInput } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { readBusinessPhone } from "@/lib/values/business-phone";

/** Both are null until an admin has set them. */
export type Business = { name: string | null; phone: string | null };

export async function readBusiness(db: Db): Promise<Business> {
  const [stored] = await db.select({ name: business.name, phone: business.phone }).from(business);
  return stored ?? { name: null, phone: null };
}

export const getBusiness = query({
  roles: EVERYONE,
  input: z.object({}),
  run: ({ db }): Promise<Business> => readBusiness(db),
});

const businessPhoneInput = rawInput()
  .transform(readBusinessPhone)
  .refine(
    (phone) => phone !== null,
    "Enter one whole number: a mobile, a landline with its STD code, or an 1800 or 1860 number.",
  );

export const saveBusiness = command({
  roles: ADMIN,
  input: z.object({
    name: textInput(60),
    phone: orEmpty(businessPhoneInput),
    /** A field that is only sent back leaves a colleague's change alone. */
    unchanged: z
      .array(z.enum(["name", "phone"]))
      .max(2)
      .default([]),
  }),
  async run({ db, input: { name, phone, unchanged } }): Promise<Business> {
    const set = {
      name: unchanged.includes("name") ? business.name : name,
      phone: unchanged.includes("phone") ? business.phone : phone,
    };
    await db.insert(business).values({ name, phone }).onConflictDoUpdate({ target: business.only, set });
    return readBusiness(db);
  },
});

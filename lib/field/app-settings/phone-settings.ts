import { z } from "zod";
import { phoneSettings } from "@/db/schema/phones";
import { ADMIN } from "@/lib/platform/access/actor";
import { command, query } from "@/lib/platform/access/operation";

export type PhoneSettings = { showsCommission: boolean };

export const getPhoneSettings = query({
  roles: ADMIN,
  input: z.object({}),
  async run({ db }): Promise<PhoneSettings> {
    const [row] = await db.select().from(phoneSettings);
    return { showsCommission: row?.showsCommission ?? false };
  },
});

export const savePhoneSettings = command({
  roles: ADMIN,
  input: z.object({ showsCommission: z.boolean("Must be true or false") }),
  async run({ db, input }): Promise<PhoneSettings> {
    await db
      .insert(phoneSettings)
      .values(input)
      .onConflictDoUpdate({ target: phoneSettings.only, set: input });
    return input;
  },
});

import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { phoneConsents } from "@/db/schema/customers";
import { STAFF } from "@/lib/access/actor";
import { phoneInput } from "@/lib/access/inputs";
import { command, query } from "@/lib/access/operation";

export type Consent = Omit<typeof phoneConsents.$inferSelect, "recordedAt"> & { recordedAt: string };

const byPhone = z.object({ phone: phoneInput("Mobile Number must be exactly 10 digits.") });

async function replaceConsent(db: Db, consent: Omit<Consent, "recordedAt">): Promise<void> {
  await db
    .insert(phoneConsents)
    .values(consent)
    .onConflictDoUpdate({ target: phoneConsents.phone, set: { ...consent, recordedAt: sql`now()` } });
}

export async function selectConsent(db: Db, phone: string): Promise<Consent | null> {
  const [found] = await db.select().from(phoneConsents).where(eq(phoneConsents.phone, phone));
  return found ? { ...found, recordedAt: found.recordedAt.toISOString() } : null;
}

/** Anyone can book with any number, so a booking never replaces what is on record. */
export async function agreeByBooking(db: Db, phone: string): Promise<void> {
  await db.insert(phoneConsents).values({ phone, state: "agreed", source: "booking" }).onConflictDoNothing();
}

export function optOutByReply(db: Db, phone: string): Promise<void> {
  return replaceConsent(db, { phone, state: "optedOut", source: "reply", recordedBy: null });
}

export const getConsent = query({
  roles: STAFF,
  input: byPhone,
  run: ({ db, input }): Promise<Consent | null> => selectConsent(db, input.phone),
});

/** For any number, a customer's or not. */
export const recordConsent = command({
  roles: STAFF,
  input: byPhone.extend({ state: z.enum(["agreed", "optedOut"]) }),
  run: ({ db, actor, input }): Promise<void> =>
    replaceConsent(db, { ...input, source: "staff", recordedBy: actor.name }),
});

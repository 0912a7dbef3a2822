import { and, eq, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { offerStops, phoneConsents } from "@/db/schema/customers";
import { STAFF } from "@/lib/access/actor";
import { phoneInput } from "@/lib/access/inputs";
import { command, query } from "@/lib/access/operation";
import { type Consent, consentsOf } from "./answers";
import { soleNumbersOf } from "./numbers";

const byPhone = z.object({ phone: phoneInput("Mobile Number must be exactly 10 digits.") });

async function replaceConsent(db: Db, consent: typeof phoneConsents.$inferInsert): Promise<void> {
  await db
    .insert(phoneConsents)
    .values(consent)
    .onConflictDoUpdate({ target: phoneConsents.phone, set: { ...consent, recordedAt: sql`now()` } });
}

/** Anyone can book with any number, so a booking never replaces what is on record. */
export async function agreeByBooking(db: Db, phone: string): Promise<void> {
  await db.insert(phoneConsents).values({ phone, state: "agreed", source: "booking" }).onConflictDoNothing();
}

export function optOutByReply(db: Db, phone: string): Promise<void> {
  return replaceConsent(db, { phone, state: "optedOut", source: "reply", recordedBy: null });
}

/** WhatsApp's word that a number stopped or resumed marketing. A resume is no consent, and undoes nothing of staff's. */
export async function setOffersStopped(db: Db, phone: string, stopped: boolean, saidAt: Date): Promise<void> {
  await db
    .insert(offerStops)
    .values({ phone, stopped, saidAt })
    .onConflictDoUpdate({
      target: offerStops.phone,
      set: { stopped, saidAt, recordedBy: null, recordedAt: sql`now()` },
      setWhere: sql`(excluded.said_at <= ${offerStops.saidAt}) is not true
        and not (${offerStops.stopped} and ${offerStops.recordedBy} is not null)`,
    });
}

export const getConsent = query({
  roles: STAFF,
  input: byPhone,
  async run({ db, input: { phone } }): Promise<Consent | null> {
    return (await consentsOf(db, [phone])).get(phone) ?? null;
  },
});

/** For any number, a customer's or not. It lifts no refusal from a WhatsApp number that someone else has too. */
export const recordConsent = command({
  roles: STAFF,
  input: byPhone.extend({ state: z.enum(["agreed", "noOffers", "optedOut"]) }),
  async run({ db, actor: { name: recordedBy }, input: { phone, state } }): Promise<void> {
    if (state === "optedOut") return replaceConsent(db, { phone, state, source: "staff", recordedBy });
    const numbers = [phone, ...(await soleNumbersOf(db, phone))];
    await db
      .delete(phoneConsents)
      .where(and(inArray(phoneConsents.phone, numbers), eq(phoneConsents.state, "optedOut")));
    if (state === "agreed") {
      await replaceConsent(db, { phone, state, source: "staff", recordedBy });
      await db.update(offerStops).set({ stopped: false }).where(inArray(offerStops.phone, numbers));
      return;
    }
    const stop = { stopped: true, recordedBy, recordedAt: sql`now()` };
    await db
      .insert(offerStops)
      .values({ phone, ...stop })
      .onConflictDoUpdate({ target: offerStops.phone, set: stop });
  },
});

import { and, eq, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { offerStops, phoneConsents, refusalLinks, stopReplies } from "@/db/schema/customers";
import { STAFF } from "@/lib/platform/access/actor";
import { phoneInput, rawInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { MOBILE_MESSAGE } from "@/lib/values/phone";
import { type Consent, consentsOf, STRICTEST_FIRST } from "./answers";
import { customersOf, soleNumbersOf } from "./numbers";
import { recordOf } from "./record";

const byPhone = z.object({ phone: phoneInput(MOBILE_MESSAGE) });

/** So that a STOP cannot land between staff's look at the answer and their change to it. */
async function takeTurn(tx: Db): Promise<void> {
  await tx.execute("select pg_advisory_xact_lock(hashtext('consents'))");
}

async function consentOf(db: Db, phone: string): Promise<Consent | null> {
  return (await consentsOf(db, [phone])).get(phone) ?? null;
}

async function keepLinks(db: Db, phone: string): Promise<void> {
  const links = (await customersOf(db, phone)).map((mobile) => ({ mobile, phone }));
  if (links.length > 0) await db.insert(refusalLinks).values(links).onConflictDoNothing();
}

/** For numbers that are about to lose their customer: a refusal that covers them all goes on doing so. */
export async function keepRefusal(db: Db, numbers: string[]): Promise<void> {
  const links = [...(await consentsOf(db, numbers))]
    .filter(([mobile, { state, phone }]) => state !== "agreed" && phone !== mobile)
    .map(([mobile, { phone }]) => ({ mobile, phone }));
  if (links.length > 0) await db.insert(refusalLinks).values(links).onConflictDoNothing();
}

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

export async function optOutByReply(tx: Db, phone: string, saidAt: Date): Promise<void> {
  await takeTurn(tx);
  const news = await tx.insert(stopReplies).values({ phone, saidAt }).onConflictDoNothing().returning();
  if (news.length === 0) return;
  await replaceConsent(tx, { phone, state: "optedOut", source: "reply", recordedBy: null });
  await keepLinks(tx, phone);
}

/** WhatsApp's word that a number stopped or resumed marketing. A resume is no consent, and undoes nothing of staff's. */
export async function setOffersStopped(db: Db, phone: string, stopped: boolean, saidAt: Date): Promise<void> {
  await takeTurn(db);
  if (stopped) await keepLinks(db, phone);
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

async function lift(db: Db, phone: string, state: "agreed" | "noOffers", recordedBy: string): Promise<void> {
  const { numbers: own } = await recordOf(db, phone);
  const numbers = [...own];
  for (const mobile of own) numbers.push(...(await soleNumbersOf(db, mobile)));
  await db.delete(refusalLinks).where(inArray(refusalLinks.mobile, own));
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
    .values(own.map((mobile) => ({ phone: mobile, ...stop })))
    .onConflictDoUpdate({ target: offerStops.phone, set: stop });
}

/**
 * For any number, a customer's or not. It lifts no refusal from a WhatsApp number that someone else has too, so it
 * returns the answer that holds afterwards.
 */
export const recordConsent = command({
  roles: STAFF,
  input: byPhone.extend({
    state: z.enum(STRICTEST_FIRST),
    /** The time of the answer that the screen showed, or null if it showed none. */
    seen: rawInput().nullish(),
  }),
  async run({ db, actor: { name: recordedBy }, input: { phone, state, seen } }): Promise<Consent | null> {
    await takeTurn(db);
    const current = await consentOf(db, phone);
    const loosens = current && STRICTEST_FIRST.indexOf(state) > STRICTEST_FIRST.indexOf(current.state);
    if (loosens && seen !== undefined && seen !== current.recordedAt) {
      throw new Refusal("conflict", "Not recorded: this customer has refused since the screen was opened.");
    }
    if (state === "optedOut") await replaceConsent(db, { phone, state, source: "staff", recordedBy });
    else await lift(db, phone, state, recordedBy);
    if (state !== "agreed") await keepLinks(db, phone);
    return consentOf(db, phone);
  },
});

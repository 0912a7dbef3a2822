import { desc, eq, getTableColumns, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { billingProfiles } from "@/db/schema/billing";
import { query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { stateOfGstin } from "@/lib/values/gst";
import type { Billing, BillingTerms, Seller } from "./billing";
import { ACCOUNTS } from "./inputs";

const { logo, byName: _, createdAt: __, ...SETTINGS } = getTableColumns(billingProfiles);

/** Null until billing is set up. */
export async function readBilling(db: Db): Promise<Billing | null> {
  const [row] = await db.select(SETTINGS).from(billingProfiles).orderBy(desc(billingProfiles.id)).limit(1);
  return row ? ({ ...row, state: stateOfGstin(row.gstin) } as Billing) : null;
}

export async function needBilling(db: Db): Promise<Billing> {
  const billing = await readBilling(db);
  if (!billing)
    throw new Refusal("conflict", "Set up billing first: a bill needs your legal name and address");
  return billing;
}

/** Numbers, the set-up and months' locks change one transaction at a time. Take this after any call's lock. */
export async function lockBilling(db: Db): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext('callbook.billing'))`);
}

export function termsOf(billing: Billing): BillingTerms {
  const { legalName, scheme, state, upiId, pricesIncludeTax, labourHsn, partsHsn, gstRate, visitingCharge } =
    billing;
  return { legalName, scheme, state, upiId, pricesIncludeTax, labourHsn, partsHsn, gstRate, visitingCharge };
}

export async function readSeller(db: Db, profileId: number): Promise<Seller> {
  const { legalName, address, phone, scheme, gstin, upiId, bank, terms } = SETTINGS;
  const [row] = await db
    .select({ legalName, address, phone, scheme, gstin, upiId, bank, terms, logo })
    .from(billingProfiles)
    .where(eq(billingProfiles.id, profileId));
  if (!row) throw new Error("A document has no seller");
  return { ...row, state: stateOfGstin(row.gstin) };
}

export type BillingSetUp = Billing & Pick<Seller, "logo">;

export async function readSetUp(db: Db): Promise<BillingSetUp | null> {
  const billing = await readBilling(db);
  return billing && { ...billing, logo: (await readSeller(db, billing.id)).logo };
}

export const getBilling = query({
  ...ACCOUNTS,
  input: z.object({}),
  run: ({ db }): Promise<BillingSetUp | null> => readSetUp(db),
});

import { and, eq, inArray } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { contracts } from "@/db/schema/contracts";
import { customers } from "@/db/schema/customers";
import { type Consent, consentsOf } from "@/lib/directory/customers/answers";
import { addCustomer } from "@/lib/directory/customers/arrivals";
import { type Customer, toCustomer } from "@/lib/directory/customers/customer";
import { type CustomerRecord, recordOf } from "@/lib/directory/customers/record";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import { byId, phoneInput } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { countCallsOf } from "@/lib/service/calls/find-customer";
import { doubtCallsOf } from "@/lib/service/calls/repeat-marks";
import { MOBILE_MESSAGE, PLACEHOLDER_MOBILE } from "@/lib/values/phone";
import { IS_UNUSED } from "./change-customer";
import { customerById, type Held, holdCustomer, lockCustomers, mergedMeanwhile } from "./hold-customer";

const MOST_NUMBERS = 10;

const numberInput = byId.extend({ mobile: phoneInput(MOBILE_MESSAGE) });

function checkJoinable(numbers: string[]): void {
  const dummy = numbers.find((number) => PLACEHOLDER_MOBILE.test(number));
  if (dummy) throw Refusal.onField("conflict", "mobile", `${dummy} is a dummy number, which strangers share`);
  if (numbers.length > MOST_NUMBERS) {
    throw Refusal.onField("conflict", "mobile", `A customer can have at most ${MOST_NUMBERS} numbers`);
  }
}

export type MergeSide = {
  /** Null for a number that is no customer's. */
  customer: Customer | null;
  numbers: CustomerRecord["numbers"];
  calls: number;
  contracts: number;
  consent: Consent | null;
};

async function sideOf(db: Db, actor: Actor, { main, numbers }: CustomerRecord): Promise<MergeSide> {
  return {
    customer: main ? toCustomer(main) : null,
    numbers,
    calls: await countCallsOf(db, actor, numbers),
    contracts: await db.$count(contracts, inArray(contracts.mobile, numbers)),
    consent: (await consentsOf(db, [numbers[0]])).get(numbers[0]) ?? null,
  };
}

/** The customer, and whoever has `mobile`. */
export const previewCustomerMerge = query({
  roles: ADMIN,
  input: numberInput,
  async run({ db, actor, input: { id, mobile } }): Promise<{ own: MergeSide; other: MergeSide }> {
    const [own, other] = [await customerById(db, id), await recordOf(db, mobile)];
    if (own.numbers.includes(mobile))
      throw Refusal.onField("conflict", "mobile", "They have this number already");
    checkJoinable([...own.numbers, ...other.numbers]);
    return { own: await sideOf(db, actor, own), other: await sideOf(db, actor, other) };
  },
});

/** Gives the customer `mobile`, and with it the record whose main number it is. Their details stay, as do all calls. */
export const mergeCustomers = command({
  roles: ADMIN,
  input: numberInput,
  keyedAs: "mergeCustomers",
  async run({ db, input: { id, mobile } }): Promise<Customer> {
    await lockCustomers(db);
    const { main, numbers } = await customerById(db, id);
    if (numbers.includes(mobile)) return toCustomer(main);
    if (main.id !== id) throw mergedMeanwhile(main);
    const { name, address, area, pincode } = main;
    await addCustomer(db, { mobile, name, address, area, pincode });
    const other = await recordOf(db, mobile);
    if (!other.main)
      throw new Refusal("conflict", "Customers are being added just now. Try again in a moment.");
    if (other.main.mobile !== mobile) throw mergedMeanwhile(other.main);
    const all = [...numbers, ...other.numbers];
    checkJoinable(all);
    await db
      .update(customers)
      .set({ mainMobile: main.mobile })
      .where(inArray(customers.mobile, other.numbers));
    // Every row holds the deactivation, so that booking and broadcasts need look at only one.
    const active = main.active && other.main.active;
    await db.update(customers).set({ active }).where(inArray(customers.mobile, all));
    await doubtCallsOf(db, all);
    return toCustomer({ ...main, active });
  },
});

/** The way back: the number is a record of its own again, or is forgotten if nothing was ever done under it. */
export const separateNumber = command({
  roles: ADMIN,
  input: numberInput,
  async run({ db, input: { id, mobile } }): Promise<Customer> {
    const { main, numbers } = await holdCustomer(db, id);
    if (mobile === main.mobile) {
      throw Refusal.onField(
        "conflict",
        "mobile",
        "This is their main number. Make another the main one first.",
      );
    }
    if (!numbers.includes(mobile)) return toCustomer(main);
    await db.update(customers).set({ mainMobile: null }).where(eq(customers.mobile, mobile));
    await db.delete(customers).where(and(eq(customers.mobile, mobile), IS_UNUSED));
    await doubtCallsOf(db, numbers);
    return toCustomer(main);
  },
});

/** The customer keeps their id and details, so their row takes the new number and the old one gets a row of its own. */
async function swapMain(tx: Db, { main }: Held, mobile: string): Promise<void> {
  const { name, address, area, pincode, active, createdAt } = main;
  await tx.delete(customers).where(eq(customers.mobile, mobile));
  await tx.update(customers).set({ mobile }).where(eq(customers.id, main.id));
  await tx.update(customers).set({ mainMobile: mobile }).where(eq(customers.mainMobile, main.mobile));
  await tx
    .insert(customers)
    .values({ name, address, area, pincode, active, createdAt, mobile: main.mobile, mainMobile: mobile });
}

export const setMainNumber = command({
  roles: ADMIN,
  input: numberInput,
  async run({ db, input: { id, mobile } }): Promise<Customer> {
    const held = await holdCustomer(db, id);
    if (!held.numbers.includes(mobile)) {
      throw Refusal.onField("conflict", "mobile", "This is not one of their numbers. Add it first.");
    }
    if (mobile !== held.main.mobile) await swapMain(db, held, mobile);
    return toCustomer({ ...held.main, mobile });
  },
});

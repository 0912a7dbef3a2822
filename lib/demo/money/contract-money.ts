import Big from "big.js";
import { sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { readBilling } from "@/lib/money/billing/read-billing";
import { addContractInvoice } from "@/lib/money/contracts/bill-contract";
import { addContractPayment } from "@/lib/money/contracts/pay-contract";
import type { Day } from "@/lib/values/day";
import { type Money, toMoney } from "@/lib/values/money";
import { demoAdmin } from "../admin";

type Sold = { id: number; price: Money; soldOn: Day; engineerId: number | null; billedOn: Day };

/**
 * Run it after the bills. Most contracts are paid on the day of their sale, and a few by half or not at all. Most are
 * billed, on the first day that keeps the invoices' numbers in the order of their dates.
 */
export async function payDemoContracts(db: Db, today: Day): Promise<void> {
  const office = await demoAdmin(db);
  const bills = (await readBilling(db)) !== null;
  const all = await queryJson<Sold>(
    db,
    sql`select id, price::text, sold_on as "soldOn", engineer_id as "engineerId",
      greatest(sold_on, (select max(day) from invoices where brand_id is null and corrects_id is null)) as "billedOn"
    from contracts where not imported and cancelled_on is null and price > 0 and sold_on <= ${today}::text::date order by sold_on, id`,
  );
  for (const [index, { id, price, soldOn, engineerId, billedOn }] of all.entries()) {
    const turn = all.length - index;
    const amount = turn % 11 === 2 ? toMoney(Big(price).div(2)) : price;
    // An engineer would long have handed in older cash.
    const taker = soldOn === today ? engineerId : null;
    const method = taker || turn % 3 === 0 ? "cash" : "upi";
    if (turn % 17 !== 4)
      await addContractPayment(db, office, id, { amount, method, engineerId: taker, day: soldOn });
    if (bills && turn % 9 !== 3) await addContractInvoice(db, office, id, { day: billedOn });
  }
}

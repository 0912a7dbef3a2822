import type { Db } from "@/db/connection";
import { rateInput } from "@/lib/money/rates/inputs";
import { storeRates } from "@/lib/money/rates/store-rates";
import { addDays, type Day } from "@/lib/values/day";
import { monthOf } from "@/lib/values/day-range";
import { demoAdmin } from "../admin";
import type { DemoIds } from "../generate-calls";
import { APPLIANCES } from "../vocabulary";

/** The rates behind the demo's figures, with a raise this month. Recent commissions are left for them to fill. */
export async function addDemoRates(db: Db, { of, engineers }: DemoIds, today: Day): Promise<void> {
  const from = monthOf(addDays(today, -365)).from;
  const thisMonth = monthOf(today).from;
  const daikin = { brandId: of("brand", "Daikin"), productId: of("product", "Split AC") };
  const rates = [
    { from, commissionPercent: 40 },
    { from, warrantyId: of("warranty", "Out of Warranty"), commissionPercent: 35 },
    { from, warrantyId: of("warranty", "AMC"), commission: 150 },
    { from, engineerId: engineers[0], commissionPercent: 45 },
    ...APPLIANCES.map(({ name, labour }) => ({
      from,
      productId: of("product", name),
      serviceCharge: labour - 100,
    })),
    { from, brandId: of("brand", "LG"), incentive: 75, withinDays: 1 },
    { from, brandId: of("brand", "LG"), incentive: 25, withinDays: 2 },
    { from, brandId: of("brand", "Voltas"), incentive: 50, withinDays: 2 },
    { from, ...daikin, serviceCharge: 550 },
    { from: thisMonth, ...daikin, serviceCharge: 600 },
  ];
  await storeRates(
    db,
    await demoAdmin(db),
    rates.map((rate) => rateInput.parse(rate)),
  );
}

import type { Db } from "@/db/connection";
import { isoWeekday } from "@/lib/service/coverage/coverage";
import { storeLeave } from "@/lib/service/coverage/leave";
import { storeCoverage } from "@/lib/service/coverage/store";
import { addDays, type Day } from "@/lib/values/day";
import { BEATS } from "../crew";
import type { DemoIds } from "../generate-calls";
import { PINCODES, ROUTES, TEAM_LEADERS } from "../vocabulary";

/** Coverage for all but the last engineer, whose calls then suggest one. One is away tomorrow, and one next week. */
export async function addDemoCoverage(db: Db, { of, engineers }: DemoIds, today: Day): Promise<void> {
  for (const [index, { routes, products, brands, dailyCapacity, weeklyOff }] of BEATS.slice(
    0,
    -1,
  ).entries()) {
    await storeCoverage(db, engineers[index] ?? 0, {
      pincodes: routes.flatMap((route) => PINCODES[ROUTES.indexOf(route)] ?? []),
      routes: [],
      productIds: products.map((name) => of("product", name)),
      brandIds: brands.map((name) => of("brand", name)),
      dailyCapacity,
      weeklyOff: [weeklyOff],
    });
  }
  const tomorrow = addDays(today, 1);
  // Not the first, whom visitors sign in as.
  const away = BEATS.findIndex(({ weeklyOff }, index) => index > 2 && weeklyOff !== isoWeekday(tomorrow));
  const [byName = ""] = TEAM_LEADERS;
  await storeLeave(db, engineers[away] ?? 0, { from: tomorrow, to: tomorrow }, byName);
  await storeLeave(db, engineers[13] ?? 0, { from: addDays(today, 8), to: addDays(today, 12) }, byName);
}

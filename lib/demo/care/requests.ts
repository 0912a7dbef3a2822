import type { Db } from "@/db/connection";
import { storeRequest } from "@/lib/service/requests/store-request";
import { USUAL_SLOTS } from "@/lib/service/visits/visit";
import { addDays, type Day } from "@/lib/values/day";
import { Random } from "@/lib/values/random";
import type { DemoIds } from "../generate-calls";
import { BRANDS, FIRST_NAMES, ROUTES, STREETS, SURNAMES } from "../vocabulary";

const WISHES = [
  ["Breakdown", "AC runs but does not cool"],
  ["Installation", "New split AC, second floor"],
  ["Service", "Please ring before coming"],
  ["Breakdown", "Fridge is leaking water"],
  ["Demo", null],
  ["Service", "Two ACs, before summer"],
] as const;

const MINUTES_APART = 47;

export async function addDemoRequests(db: Db, ids: DemoIds, today: Day): Promise<void> {
  const random = new Random(7);
  for (const [index, [service, remarks]] of WISHES.entries()) {
    await storeRequest(db, {
      name: `${random.pick(FIRST_NAMES)} ${random.pick(SURNAMES)}`,
      mobile: String(9_100_000_301 + index),
      address: `${random.between(1, 90)} ${random.pick(STREETS)}`,
      area: random.pick(ROUTES),
      pincode: `7000${random.between(10, 99)}`,
      serviceTypeId: ids.of("serviceType", service),
      ...(index % 2 === 0 && {
        brandId: ids.of("brand", random.pick(BRANDS)),
        productId: ids.of("product", "Split AC"),
        preferredSlot: random.pick(USUAL_SLOTS),
      }),
      preferredDate: addDays(today, random.between(0, 3)),
      remarks,
      submissionKey: `demo-${index}`,
      createdAt: new Date(Date.now() - (WISHES.length - index) * MINUTES_APART * 60_000),
    });
  }
}

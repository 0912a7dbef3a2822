import { z } from "zod";
import { type Db, readReport } from "@/db/connection";
import { type CustomerRecord, recordOf } from "@/lib/directory/customers/record";
import { STAFF } from "@/lib/platform/access/actor";
import { dayInput, orEmpty, phoneInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import { type Day, endOfTerm } from "@/lib/values/day";
import { MOBILE_MESSAGE } from "@/lib/values/phone";
import type { Appliance, ApplianceCall } from "./appliance";
import { coversOf, warrantyFor } from "./find-cover";
import { type Group, groupSightings } from "./group-sightings";
import { isShared, readSightings, type Sighting } from "./sightings";

const latestFirst = (a: ApplianceCall, b: ApplianceCall): number =>
  b.callDate.localeCompare(a.callDate) || b.id - a.id;

function describe(group: Group): Omit<Appliance, "cover" | "standing" | "warrantyId"> {
  const [{ id, brandId, brand, productId, product, warrantyMonths, indoorSerial, outdoorSerial }] = group;
  const byDay = group.toSorted((a, b) => a.id - b.id);
  // A serial that one call has in the other box is not a second serial.
  const latest = (field: keyof Sighting & keyof Appliance, unlike?: string | null): string | null =>
    byDay
      .map((sighting) => sighting[field])
      .find(
        (text): text is string => typeof text === "string" && text.toLowerCase() !== unlike?.toLowerCase(),
      ) ?? null;
  const purchaseDate = latest("purchaseDate");
  return {
    ...{ key: String(id), brandId, brand, productId, product, purchaseDate },
    modelNumber: latest("modelNumber"),
    indoorSerial: indoorSerial ?? latest("indoorSerial", outdoorSerial),
    outdoorSerial: outdoorSerial ?? latest("outdoorSerial", indoorSerial),
    warrantyEnds: purchaseDate && endOfTerm(purchaseDate, warrantyMonths),
    calls: group.flatMap(({ calls }) => calls).sort(latestFirst),
    bestCallId: group.flatMap(({ calls }) => calls.toSorted(latestFirst))[0]?.id ?? null,
  };
}

/** `shared`: the number is a dealer's or a dummy, so its calls are about strangers' appliances. */
export type Appliances = { appliances: Appliance[]; shared: boolean };

/** A customer's appliances with their cover on `day`, the latest seen first. */
export function appliancesOf(pool: Db, numbers: CustomerRecord["numbers"], day: Day): Promise<Appliances> {
  return readReport(pool, async (db) => {
    if (await isShared(db, numbers)) return { appliances: [], shared: true };
    const described = groupSightings(await readSightings(db, numbers)).map(describe);
    const covers = await coversOf(
      db,
      described.map(({ calls: _, ...appliance }) => ({
        ...appliance,
        callDate: day,
        contactNumber: numbers[0],
      })),
    );
    const terms = {
      contract: await warrantyFor(db, "contract"),
      inWarranty: await warrantyFor(db, "inWarranty"),
      outOfWarranty: await warrantyFor(db, "outOfWarranty"),
    };
    const appliances = described.map((appliance, index): Appliance => {
      const cover = covers[index] ?? null;
      const { warrantyEnds } = appliance;
      const byDate = warrantyEnds === null ? null : day <= warrantyEnds ? "inWarranty" : "outOfWarranty";
      const standing = cover ? "contract" : byDate;
      return { ...appliance, cover, standing, warrantyId: standing && terms[standing] };
    });
    return { appliances, shared: false };
  });
}

/** What a new call for this mobile, dated `day` or else today, may be about. */
export const listAppliances = query({
  roles: STAFF,
  input: z.object({ mobile: phoneInput(MOBILE_MESSAGE), day: orEmpty(dayInput).optional() }),
  run: async ({ db, input: { mobile, day } }): Promise<Appliances> =>
    appliancesOf(db, (await recordOf(db, mobile)).numbers, day ?? today()),
});

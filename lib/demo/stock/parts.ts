import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { brands } from "@/db/schema/masters";
import { parts, returnTerms } from "@/db/schema/stock";
import { toMoney } from "@/lib/values/money";
import { APPLIANCES } from "../vocabulary";

type NewPart = typeof parts.$inferInsert;

/** The cost of each part whose defective goes back. The others are cheap. */
const RETURNABLE: Record<string, number> = {
  "Control board": 2400,
  "Fan motor": 1450,
  Magnetron: 1300,
  "Drain pump": 620,
  Keypad: 540,
  "Heating element": 480,
  "Defrost timer": 390,
};

const HSN: Record<string, string> = { SA: "84159000", WA: "84159000", RF: "84189900", WM: "84509010" };

const RETURN_DAYS: Record<string, number> = { LG: 15, Samsung: 10, Voltas: 21 };

const priced = (cost: number): Partial<NewPart> => ({
  cost: toMoney(cost),
  price: toMoney(Math.ceil((cost * 1.4) / 50) * 50),
  gstRate: 18,
});

/** Of no brand. The first two are in every engineer's bag. */
export const SUNDRIES: NewPart[] = [
  { code: "CAP-45", name: "Capacitor 45 µF", unit: "pcs", reorderLevel: 15, ...priced(160) },
  { code: "GAS-R32", name: "R32 gas", unit: "kg", reorderLevel: 10, ...priced(780) },
  { code: "GAS-R134", name: "R134a gas", unit: "kg", reorderLevel: 3, ...priced(690) },
  { code: "CU-14", name: "Copper pipe 1/4 inch", unit: "m", reorderLevel: 30, ...priced(210) },
  { code: "CU-12", name: "Copper pipe 1/2 inch", unit: "m", reorderLevel: 30, ...priced(380) },
  { code: "STAND-OD", name: "Outdoor stand", unit: "set", reorderLevel: 6, ...priced(420) },
];

/** Each brand has every appliance's parts, named as in "Fan motor, Split AC". */
export async function addDemoParts(db: Db): Promise<void> {
  const makers = await db.select().from(brands).orderBy(brands.id);
  const spares = makers.flatMap((brand, rank) =>
    APPLIANCES.flatMap((appliance) =>
      appliance.parts
        .filter((name) => name !== "Gas refill")
        .map(
          (name, index): NewPart => ({
            code: `${brand.name.slice(0, 3).toUpperCase()}-${appliance.code}${410 + index * 37 + rank}`,
            name: `${name}, ${appliance.name}`,
            brandId: brand.id,
            unit: "pcs",
            hsn: HSN[appliance.code] ?? "85169000",
            returnable: name in RETURNABLE,
            reorderLevel: rank > 5 && index < 2 ? 2 : null,
            ...priced((RETURNABLE[name] ?? 140 + name.length * 15) + rank * 10),
          }),
        ),
    ),
  );
  await db.insert(parts).values([...SUNDRIES, ...spares]);
  await db.insert(returnTerms).values(
    makers.flatMap(({ id, name }) => {
      const days = RETURN_DAYS[name];
      return days ? { brandId: id, days } : [];
    }),
  );
  await db.execute(sql`analyze parts`);
}

import { eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { engineers } from "@/db/schema/masters";
import { Refusal } from "@/lib/platform/access/refusal";
import { type Holding, OWNERS, type Owner, type PartName } from "@/lib/stock/catalogue/part";
import { formatQuantity, isCounted } from "@/lib/values/quantity";

export type Holder = { id: number; name: string; active: boolean };

/** The share lock holds off a delete or a merge until this save has committed. */
export async function findHolder(db: Db, engineerId: number): Promise<Holder> {
  const { id, name, active } = engineers;
  const [found] = await db
    .select({ id, name, active })
    .from(engineers)
    .where(eq(id, engineerId))
    .for("key share");
  if (!found) throw Refusal.onField("invalid", "engineerId", "This Engineer does not exist. Choose another.");
  return found;
}

export function checkQuantity({ name, unit }: PartName, quantity: number): void {
  if (isCounted(unit) && !Number.isInteger(quantity))
    throw Refusal.onField(
      "invalid",
      "quantity",
      `${name} is counted in ${unit}, so it must be a whole number`,
    );
}

export function checkOwner({ name, brand }: PartName, owner: Owner | undefined): void {
  if (owner === "brand" && !brand)
    throw Refusal.onField("invalid", "owner", `${name} has no brand, so no brand can own it`);
}

/** Such as "2 of ours and 1 of Voltas's". */
function describeHolding({ unit, brand }: PartName, held: Holding): string {
  const whose = { centre: held.brand > 0 ? " of ours" : "", brand: ` of ${brand}'s` };
  const some = OWNERS.filter((owner) => held[owner] > 0);
  return some.map((owner) => formatQuantity(held[owner], unit) + whose[owner]).join(" and ") || "none";
}

type Need = { part: PartName; quantity: number; owners: readonly Owner[] };

/** The first of the owners with enough. Stock of two owners never makes up one movement. */
export function ownerWithEnough(
  { part, quantity, owners }: Need,
  held: Holding,
  who: string,
  aside = "",
): Owner {
  const owner = owners.find((each) => held[each] >= quantity);
  if (owner) return owner;
  throw Refusal.onField(
    "conflict",
    "quantity",
    `Not enough ${part.name}: ${formatQuantity(quantity, part.unit)} wanted, and ${who} has ${describeHolding(part, held)}${aside}`,
  );
}

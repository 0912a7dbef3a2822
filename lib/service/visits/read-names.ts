import type { Db } from "@/db/connection";
import { brands, products } from "@/db/schema/masters";
import type { Names } from "./rules";

export async function readNames(db: Db): Promise<Names> {
  async function namesIn(table: typeof brands | typeof products): Promise<Record<number, string>> {
    const rows = await db.select({ id: table.id, name: table.name }).from(table);
    return Object.fromEntries(rows.map(({ id, name }) => [id, name]));
  }
  return { products: await namesIn(products), brands: await namesIn(brands) };
}

import { type SQL, sql } from "drizzle-orm";
import { type Page, pageWithin } from "@/lib/values/page";

export const PAGE_SIZE = 100;

/** `read` is given the `limit` and `offset` to end its statement with. */
export async function readPage<Row>(
  wanted: number,
  total: number,
  read: (paging: SQL) => Promise<Row[]>,
): Promise<Page<Row>> {
  const page = pageWithin(wanted, total, PAGE_SIZE);
  const rows = await read(sql`limit ${PAGE_SIZE} offset ${(page - 1) * PAGE_SIZE}`);
  return { rows, page, pageSize: PAGE_SIZE, total };
}

import { type SQL, sql } from "drizzle-orm";
import { isFalling, keyOfSort, type Sort, type SortKey } from "./sorts";

/** Sorts the short list of names once, rather than looking a name up for every call. */
const placeByName = (table: string, column: string): string =>
  `array_position(array(select id from ${table} order by lower(name), id), ${column})`;

// Code-point order costs far less than a locale's, and is the same on both databases.
const alphabetical = (column: string): string => `lower(${column}) collate "C"`;

const VALUES: Record<SortKey, string> = {
  // A closed call has no time left and no age.
  due: "case when not closed then due_at end",
  age: "case when not closed then date '2000-01-01' - call_date end",
  callDate: "call_date",
  visit: "visit_date",
  customer: alphabetical("customer_name"),
  pincode: 'pincode collate "C"',
  route: alphabetical("route"),
  brand: placeByName("brands", "brand_id"),
  product: placeByName("products", "product_id"),
  engineer: placeByName("engineers", "engineer_id"),
  status: placeByName("job_statuses", "job_status_id"),
};

/** The two roles' own orders, which each have an index, or a chosen sort. */
export type ListOrder = "gdDate" | "visitDate" | Sort;

/**
 * Each ends in the id, so that paging never repeats or drops a row. In a sort, empty values come last either way, and
 * among equals open calls come first.
 */
export function orderBy(order: ListOrder): SQL {
  if (order === "gdDate") return sql`closed, coalesce(gd_date, call_date) desc, id desc`;
  if (order === "visitDate") return sql`closed, visit_order(closed, visit_date), id desc`;
  return sql.raw(
    `${VALUES[keyOfSort(order)]} ${isFalling(order) ? "desc" : "asc"} nulls last, closed, id desc`,
  );
}

/**
 * The planner assumes that matches are spread evenly, and walks the order's index until it has a page. An old month
 * or one customer lies far down that walk. Leading an order with this changes no result, but has them fetched by
 * their own index and sorted.
 */
export const unindexed = (order: ListOrder): SQL =>
  order === "gdDate" || order === "visitDate" ? sql`closed::int, ${orderBy(order)}` : orderBy(order);

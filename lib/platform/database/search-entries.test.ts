import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { queryRows } from "@/db/connection";
import { SYSTEM } from "@/lib/platform/access/actor";
import { testDb, withDatabase } from "@/lib/testing/database";
import { mergeSearchEntries, whileMerging } from "./search-entries";

withDatabase();

test("the schedule leaves no new entry unmerged, and a write's own outcome comes through", async () => {
  const db = await testDb();
  const addCustomer = (mobile) =>
    db.execute(sql`insert into customers (mobile, name) values (${mobile}, 'Asha Rao')`);
  const mergeByHand = async () =>
    (await queryRows(db, sql`select gin_clean_pending_list('customers_name_search')::int as pages`))[0].pages;
  await addCustomer("9830011111");
  expect(await mergeByHand()).toBe(1);
  await addCustomer("9830022222");
  await mergeSearchEntries(SYSTEM, {});
  expect(await mergeByHand()).toBe(0);

  expect(await whileMerging(db, Promise.resolve("saved"))).toBe("saved");
  await expect(whileMerging(db, Promise.reject(new Error("refused")))).rejects.toThrow("refused");
});

import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { SYSTEM } from "@/lib/platform/access/actor";
import { onPostgres, testDb, withDatabase } from "@/lib/testing/database";
import { tidyDatabase } from "./tidy-database";

withDatabase();

test.skipIf(onPostgres)(
  "the embedded database vacuums a table once it has changed much, and not again",
  async () => {
    await (await testDb()).execute(
      sql`insert into brands (name) select 'B' || n from generate_series(1, 500) n`,
    );
    expect(await tidyDatabase(SYSTEM, {})).toEqual(["brands"]);
    expect(await tidyDatabase(SYSTEM, {})).toEqual([]);
  },
);

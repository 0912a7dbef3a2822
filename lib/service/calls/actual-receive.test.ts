import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { queryRows } from "@/db/connection";
import { testDb, withDatabase } from "@/lib/testing/database";
import { numberIn } from "./actual-receive";

withDatabase();

test("the form offers an amount for just the texts that the database reads as one", async () => {
  const numbers = [
    "0",
    "4821",
    "004821",
    "12345678901",
    "1,25,000",
    "1,250,000",
    "1,5",
    "99.995",
    "1.23456",
    "-5",
    "४८",
  ];
  const texts = ["", "₹", "Rs. ", "rs", "INR ", "HC-"].flatMap((before) =>
    numbers.flatMap((number) => ["", "/-", " /=", " Rs", "+1", "k"].map((after) => before + number + after)),
  );
  const read = await queryRows(
    await testDb(),
    sql`select text, case when text_as_amount(text) >= 0 then round(text_as_amount(text), 2)::text end as amount
      from json_array_elements_text(${JSON.stringify(texts)}::text::json) text`,
  );
  expect(texts.map((text) => ({ text, amount: numberIn(text) }))).toEqual([...read]);
  expect(numberIn("Rs. 1,25,000/-")).toBe("125000.00");
});

import { expect, test } from "vitest";
import { doubtsAbout, readAmount } from "./read-form";

const typed = (amount) => ({ amount, method: "cash", reference: "" });
const job = { paid: "700.00", payments: [] };

test.each([
  ["500", "500.00", ""],
  ["Rs. 1,250/-", "1250.00", ""],
  ["500+250", "750.00", ""],
  ["५००", "500.00", ""],
  ["৫৯০", "590.00", ""],
  ["500/600", "0.83", "500/600 works out to ₹0.83."],
  ["600-500", "100.00", "600-500 works out to ₹100.00."],
  ["5oo", "5.00", "5oo works out to ₹5.00."],
  ["500,600", "500600.00", "₹5,00,600.00 is a very large amount."],
  ["700", "700.00", "This job already has ₹700.00, and you are adding another payment."],
  ["0", undefined, ""],
])("%s is %s", (text, amount, doubt) => {
  expect(readAmount(typed(text)).amount).toBe(amount);
  expect(doubtsAbout(job, { payments: [typed(text)] }).join()).toBe(doubt);
});

test.each([
  ["500 600", "Type an amount, such as 500 or 500+250"],
  ["-5", "The amount cannot be negative"],
])("%s is refused", (text, error) => expect(readAmount(typed(text))).toEqual({ error }));

test("a like amount is not doubted while the bill's balance asks for it", () => {
  const doubts = (balance, ...amounts) => doubtsAbout(job, { payments: amounts.map(typed) }, balance).length;
  expect([doubts("700.00", "700"), doubts("699.00", "700"), doubts("700.00", "700", "1")]).toEqual([0, 1, 1]);
});

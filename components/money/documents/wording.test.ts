import { expect, test } from "vitest";
import { priceLines } from "@/lib/money/billing/tax";
import { estimateNotice, receiptNotices } from "./notices";
import { copyMarks, inWords, sumsOf } from "./wording";

const line = (price, values = {}) => ({
  ...{ description: "Labour", hsn: "998715", quantity: 1, unit: null, price, discount: "0.00" },
  ...{ gstRate: 18, covered: false, partId: null, ...values },
});

function sums(scheme, [from, to], lines) {
  const priced = priceLines({ scheme, state: from }, { lines, pricesIncludeTax: false, state: to });
  return sumsOf({ ...priced, scheme }, from).map((sum) => sum.join(" = "));
}

test.each([
  ["1.00", "One Rupee Only"],
  ["590.29", "Five Hundred Ninety Rupees And Twenty Nine Paise Only"],
  ["12300000.05", "One Crore Twenty Three Lakh Rupees And Five Paise Only"],
])("%s is %s", (amount, words) => {
  expect(inWords(amount)).toBe(words);
});

test("goods that are charged make a third copy", () => {
  const copies = (values) => copyMarks([line("1.00"), line("1.00", values)]).length;
  const part = { hsn: "84159000" };
  expect([{}, part, { ...part, covered: true }, { hsn: null }, { hsn: null, partId: 1 }].map(copies)).toEqual(
    [2, 3, 2, 2, 3],
  );
});

test("each tax is named with its rate, and a seller who is not regular names none", () => {
  expect(sums("regular", ["04", "04"], [line("62.51")])).toEqual([
    "Taxable value = 62.51",
    "CGST 9% = 5.63",
    "UTGST 9% = 5.63",
    "Round-off = 0.23",
  ]);
  expect(sums("regular", ["24", "29"], [line("100.00"), line("200.00", { gstRate: 5 })])).toEqual([
    "Taxable value = 300.00",
    "IGST 5% on ₹200.00 = 10.00",
    "IGST 18% on ₹100.00 = 18.00",
  ]);
  expect(sums("composition", ["24", "29"], [line("62.51")])).toEqual([
    "Subtotal = 62.51",
    "Round-off = 0.49",
  ]);
  expect(sums("unregistered", [null, null], [line("60.00")])).toEqual([]);
});

test.each([
  ["cash", "500.00", ["INV/1"], []],
  ["cash", "500.00", [], ["Advance"]],
  ["toConfirm", "500.00", [], ["To be confirmed by the office", "Advance"]],
  ["refused", "500.00", [], ["Not received"]],
  ["reversed", "500.00", [], ["Reversed"]],
  ["received", "-500.00", [], []],
])("a %s payment of %s against %j says %j", (state, firstAmount, invoices, titles) => {
  expect(receiptNotices({ payment: { state, firstAmount }, invoices }).map(({ title }) => title)).toEqual(
    titles,
  );
});

test("an estimate that was approved and then replaced no longer says approved, and a closed one asks nothing", () => {
  const noticeOf = (estimate) =>
    estimateNotice({ estimate: { total: "1.00", ...estimate }, open: false, newerPath: null });
  expect(noticeOf({ state: "approved", replaced: true })).toMatchObject({
    title: "Replaced",
    text: expect.stringContaining("ask us for it"),
  });
  expect(noticeOf({ state: "waiting" }).title).toBe("Closed");
});

import { describe, expect, it } from "vitest";
import { labourLine } from "@/lib/money/billing/document";
import { atListPrice, priceLines } from "@/lib/money/billing/tax";
import { reckon, typedLine } from "./editor/draft";
import { estimateStart, invoiceStart, invoiceWarnings } from "./editor/starts";
import { balanceOf, offeredAmount } from "./standing";
import { askedCredits, placeOnLines, readCredits } from "./typed-credits";

const terms = {
  ...{ legalName: "Cool Care", scheme: "regular", state: "24", upiId: null, pricesIncludeTax: false },
  ...{ labourHsn: "998715", partsHsn: "84159000", gstRate: 18, visitingCharge: "300.00" },
};
const buyer = { name: "Asha", address: null, state: null, gstin: null, phone: "9000000001" };
const labour = labourLine(terms, "Labour", "1000.00");
const motor = { id: 1, name: "Motor", hsn: null, unit: "pcs", gstRate: null, price: "500.00" };

const billsWith = (values = {}) => ({
  terms,
  buyer,
  brandPays: false,
  estimates: [],
  invoices: [],
  fitted: [],
  due: "0.00",
  ...values,
});
const estimate = (state) => ({
  ...{ state, buyer, version: 1, billed: false, pricesIncludeTax: false },
  ...{ lines: [labour], total: "1180.00", visitingCharge: "300.00" },
});
const totalOf = ({ draft }) => reckon(terms, draft).shown;

describe("a new invoice", () => {
  it("comes to what was paid when there is nothing else to charge", () => {
    expect(totalOf(invoiceStart(billsWith({ due: "-750.00" })))).toBe("750.00");
    const fitted = [{ part: motor, quantity: 1, covered: true }];
    const start = invoiceStart(billsWith({ due: "-750.00", fitted }));
    expect([start.draft.lines.length, totalOf(start)]).toEqual([2, "750.00"]);
  });

  it("copies a phone's refused bill, for the customer unless he named a firm", () => {
    const bills = billsWith({
      customer: buyer,
      buyer: { ...buyer, name: "Last firm", gstin: "33AAAAR6720M1ZG" },
    });
    const sent = { byName: "Ravi", shown: "1000.00", pricesIncludeTax: true, lines: [labour], buyer: null };
    const plain = invoiceStart(bills, sent);
    expect([totalOf(plain), plain.draft.buyer]).toEqual([
      "1000.00",
      { name: "Asha", address: "", gstin: "", state: "24" },
    ]);
    const firm = { name: null, address: "Mysuru", gstin: "29AABCR1718E1ZL" };
    expect(invoiceStart(bills, { ...sent, buyer: firm }).draft.buyer).toEqual({
      ...firm,
      name: "Asha",
      state: "29",
    });
  });

  it("does not bill an advance on an unanswered estimate, or a refund", () => {
    for (const more of [{ estimates: [estimate("waiting")] }, { invoices: [{ state: "creditNote" }] }])
      expect(invoiceStart(billsWith({ due: "-750.00", ...more })).draft.lines).toEqual([]);
  });

  it("prefers the estimate and the parts to the payment", () => {
    const paid = (more) => totalOf(invoiceStart(billsWith({ due: "-100.00", ...more })));
    expect(paid({ estimates: [estimate("approved")] })).toBe("1180.00");
    expect(paid({ estimates: [estimate("declined")] })).toBe("300.00");
    expect(paid({ fitted: [{ part: motor, quantity: 2, covered: false }] })).toBe("1180.00");
  });

  it("warns of a typed part that a contract covers, and not of labour", () => {
    const lines = [labour, { ...labour, description: "Pipe", hsn: terms.partsHsn }].map(typedLine);
    const bills = billsWith({ cover: { number: "AMC-1", partsCovered: true } });
    expect(invoiceWarnings(bills, "2360.00", lines)).toEqual([
      "AMC-1 covers parts, and the customer is being charged for Pipe.",
    ]);
  });

  it("warns only when it goes beyond what the customer agreed", () => {
    const warnings = (state, total) =>
      invoiceWarnings(billsWith({ estimates: [estimate(state)] }), total).join();
    expect(warnings("approved", "1180.00")).toBe("");
    expect(warnings("approved", "1181.00")).toMatch(/more than the ₹1,180.00/);
    expect(warnings("declined", "300.00")).toBe("");
    expect(warnings("declined", "301.00")).toMatch(/declined/);
    expect(warnings("waiting", "1.00")).toMatch(/not yet answered/);
  });
});

it("asks no visiting charge on a call that the brand pays for", () => {
  expect(estimateStart(billsWith()).draft.visitingCharge).toBe("300.00");
  expect(estimateStart(billsWith({ brandPays: true })).draft.visitingCharge).toBe("");
});

it("vouches for no total while a line cannot be read", () => {
  for (const fault of [
    { price: "" },
    { price: "-5" },
    { quantity: "0" },
    { discount: "1001" },
    { gstRate: "" },
  ]) {
    const lines = [{ ...typedLine(labour), ...fault }, typedLine(labour)];
    expect(reckon(terms, { lines, buyer, pricesIncludeTax: false })).toMatchObject({
      shown: undefined,
      total: "1180.00",
      amounts: [null, "1000.00"],
    });
  }
});

it("restates a listed price for a document that treats tax the other way", () => {
  expect(atListPrice(terms, labour, true).price).toBe("1180.00");
  expect(atListPrice({ ...terms, pricesIncludeTax: true }, labour, false).price).toBe("847.46");
  expect(atListPrice({ ...terms, scheme: "composition" }, labour, true).price).toBe("1000.00");
});

it("tells an advance from a refund, and offers the right amount", () => {
  const credited = { due: "-200.00", invoices: [{ state: "paid" }, { state: "creditNote" }] };
  const advance = { due: "-200.00", invoices: [] };
  expect([balanceOf(credited)?.label, balanceOf(advance)?.label]).toEqual(["To refund", "Paid in advance"]);
  expect([offeredAmount(credited, "refund"), offeredAmount(advance, "refund")]).toEqual([
    "200.00",
    undefined,
  ]);
  expect(offeredAmount(advance, "payment")).toBeUndefined();
});

it("puts the server's word on a credit beside the line that it was typed on", () => {
  const { lines } = priceLines(terms, { lines: [labour, labour], pricesIncludeTax: false, state: null });
  const asked = askedCredits([
    { amount: "0", quantity: "" },
    { amount: "1001", quantity: "" },
  ]);
  expect(readCredits(asked, lines)).toBeNull();
  expect(placeOnLines({ paths: { "lines.0.amount": "Too much" } }, asked, 0).paths).toEqual({
    "lines.1.amount": "Too much",
  });
});

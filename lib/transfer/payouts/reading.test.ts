import { expect, test } from "vitest";
import { PLAIN_TERMS } from "@/lib/money/claims/terms";
import { fileOf } from "@/lib/testing/import-files";
import { refusalOf } from "@/lib/testing/records";
import { readTables } from "../imports/reader/tables";
import { guessColumns } from "./headings";
import { findLayouts } from "./layout";
import { preparePayout } from "./prepare";
import { readCallNumber, readLine, readMoney, verdictOf } from "./read-line";

async function read(...text) {
  const [layout] = findLayouts(await readTables(fileOf(text.join("\n"))), []);
  const columns = guessColumns(layout.headings, () => true);
  const { plan, pieces, ...rest } = preparePayout(layout, { columns, terms: PLAIN_TERMS, statuses: {} });
  const lines = pieces.flatMap((piece) => JSON.parse(piece)).map((row) => readLine(row, plan));
  return { ...rest, lines, amounts: lines.map(({ callNumber, amount }) => `${callNumber} ${amount}`) };
}

test.each([
  [
    "Sr. No.|Ticket No|Claim Amount|Approved Amount|Claim Status|Call Status",
    "-|callNumber|-|amount|status|-",
  ],
  ["Job ID|Basic|CGST @ 9%|SGST @ 9%|TDS %|TDS Amt|Net Payable (Rs.)", "callNumber|-|gst|gst|-|tds|amount"],
  ["Complaint No.|CGST|SGST|Total GST|Amount after TDS|Payment Date|GSTIN", "callNumber|-|-|gst|amount|-|-"],
  [
    "CallNumber|Labour|TAT Penalty|Other Deductions|Deduction Reason|UTR No",
    "callNumber|amount|deduction|deduction|reason|-",
  ],
])("the columns of %s", (headings, fields) => {
  expect(
    guessColumns(headings.split("|"), () => true)
      .map(({ field }) => field ?? "-")
      .join("|"),
  ).toBe(fields);
});

test("numbers, amounts and statuses are read as people write them", () => {
  const numbers = [" 4512.0 ", "1,23,456", "1.23456789012E+11", "1.23E+11", "'00451", "N/A"];
  expect(numbers.map(readCallNumber)).toEqual(["4512", "123456", "123456789012", "1.23E+11", "00451", ""]);
  const amounts = ["₹1,250.50", "(50)", "50-", "50.00 Dr", "50.00 Cr", "5 cr", "-", "3-5"];
  expect(amounts.map((cell) => readMoney(cell, "."))).toEqual([
    "1250.50",
    "-50.00",
    "-50.00",
    "-50.00",
    "50.00",
    null,
    "0.00",
    null,
  ]);
  const statuses = ["Not Approved", "Partially rejected", "Pending", "constructor", "R"];
  expect(statuses.map((word) => verdictOf(word, { statuses: { r: "rejected" } }))).toEqual([
    "rejected",
    "paid",
    "held",
    "paid",
    "rejected",
  ]);
});

test("titles, repeated headings, totals and footers are not lines, and money that names no call is", async () => {
  const { amounts, statedTotal, cautions, lines } = await read(
    ...["Payout advice,,", "Call No,Type,Amount", "A1,Incentive,50", "Sub Total,,50", "Call No,Type,Amount"],
    ...[
      "A2,Labour,350",
      "Page 2 of 2,,",
      ",Audit penalty,-100",
      "TOTAL,,300",
      "Less TDS 2%,,6",
      "Net Payable,,294",
    ],
    "Generated on 01/04/2026,,",
  );
  expect(amounts).toEqual(["A1 50.00", "A2 350.00", " -100.00"]);
  expect(lines[2].reason).toBe("Audit penalty");
  expect(statedTotal).toBe("300.00");
  expect(cautions).toEqual(["Not read, for standing below the total: 1 line (Less TDS 2% 6)."]);
});

test("tax on the whole file is no payment, and the total from before it is the lines'", async () => {
  const { amounts, statedTotal, cautions } = await read(
    ...["Call No,Amount", "A1,350", "A2,400", "GST mismatch penalty,-50", "Sub Total,700"],
    ...["Add: GST @ 18%,126", "Less: TDS u/s 194C,14", "Grand Total,812"],
  );
  expect(amounts).toEqual(["A1 350.00", "A2 400.00", "GST mismatch penalty -50.00"]);
  expect(statedTotal).toBe("700.00");
  expect(cautions).toEqual([
    "Tax on the whole file is not in these figures: Add: GST @ 18% 126; Less: TDS u/s 194C 14.",
  ]);
});

test("a strange status is pointed out, and a cancelled call's charge is paid", async () => {
  const { cautions, lines } = await read("Call No,Amount,Status", "A1,350,NG", "A2,100,Cancelled");
  expect(cautions).toEqual(['Counted as paid, unless you say otherwise: the status "NG".']);
  expect(lines[1].paid).toBe("100.00");
});

test("a sum with no label is the total", async () => {
  expect(await read("Call No;Amount", "A1;50,50", "A2;350", ";400,50")).toMatchObject({
    rowCount: 2,
    statedTotal: "400.50",
  });
});

test("TDS and deductions are what was taken off, whichever sign the file gives them", async () => {
  for (const minus of ["", "-"]) {
    const { lines } = await read("Call No,Amount,Penalty,TDS", `A1,350,${minus}50,${minus}6`);
    expect(lines).toMatchObject([{ paid: "300.00", deduction: "50.00", tds: "6.00" }]);
  }
});

test.each([
  ["A1,350 or 400", 'Line 3 has "350 or 400" under Amount'],
  ["A1,1,250.00", "Line 3 has 3 cells, more than the headings"],
])("%s stops the file and names its line", async (line, message) => {
  expect((await refusalOf(read("Call No,Amount", "A0,1", line))).message).toMatch(message);
});

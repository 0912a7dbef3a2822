import { expect, test } from "vitest";
import { bookOf, listOf } from "@/lib/testing/price-lists";
import { refusalOf } from "@/lib/testing/records";
import { matchColumns, withAnswer } from "./columns";
import { PIECE_ROWS, piecesOf } from "./pieces";
import { LIST_FIELDS, templateCsv } from "./price-list";
import { readCount, readGstRate, readHsn, readUnit } from "./read-cells";
import { readPriceList } from "./read-price-list";

/** What each heading holds after these answers, with a question mark for a doubt. */
async function fieldsOf(headings, ...answered) {
  const { sections } = await readPriceList(listOf(headings, headings.replace(/[^,]+/g, "1")));
  let answers = new Map();
  for (const [heading, field] of answered) answers = withAnswer(sections, answers, heading, field);
  return matchColumns(sections, answers)
    .map(({ field, doubt }) => (doubt ? "?" : (field ?? "-")))
    .join();
}

test.each([
  [
    "S.No,Part No.,Description,UOM,HSN/SAC,GST %,NDP (Rs.),MRP (Incl. GST)",
    "-,code,name,unit,hsn,gstRate,cost,price",
  ],
  [
    "Material Code,Material Description,Dealer Price,Min stock,Returnable (Y/N),Qty",
    "code,name,cost,reorderLevel,returnable,stock",
  ],
  ["Item Code,Item,Make,Purchase rate,Price,Opening stock,CGST", "code,name,brandId,cost,price,stock,-"],
  ["Part #,Part Name,Rate", "code,name,?"],
  ["Code,Name,UnitPrice,Old MRP,CGST rate", "code,name,?,?,-"],
  ["Code,Name,Price", "code,name,?"],
  ["Code,Name,Rate,MRP", "code,name,?,price"],
  ["Code,Name,MRP,Selling price", "code,name,?,?"],
  ["Code,Name,MRP,MRP", "code,name,?,?"],
  ["Material,Description,MRP", "code,name,price"],
  ["Ref,Description,MRP", "-,name,price"],
])("the headings %s", async (headings, fields) => {
  expect(await fieldsOf(headings)).toBe(fields);
});

test("an answer settles its rival, and takes the field from the column that had it", async () => {
  expect(await fieldsOf("Code,MRP,Selling price", ["Selling price", "price"])).toBe("code,-,price");
  expect(await fieldsOf("Code,MRP,Selling price", ["MRP", null])).toBe("code,-,price");
  expect(await fieldsOf("Code,Rate,MRP", ["Rate", "price"])).toBe("code,price,-");
  expect(await fieldsOf("Code,Rate,MRP", ["Rate", "price"], ["MRP", "price"])).toBe("code,-,price");
});

test("the template's headings need no answer, with or without the cost", async () => {
  for (const withCost of [true, false]) {
    const fields = LIST_FIELDS.filter((field) => withCost || field !== "cost");
    expect(await fieldsOf(templateCsv(withCost).trim())).toBe(fields.join());
  }
});

test("sheets without headings are named, and a file without any is refused", async () => {
  const terms = [["Prices may change without notice"]];
  const list = await readPriceList(
    bookOf({
      Terms: terms,
      AC: [
        ["Code", "MRP"],
        ["A1", 5],
      ],
    }),
  );
  expect(list).toMatchObject({ unreadSheets: ["Terms"], sections: [{ sheet: "AC" }] });
  expect((await refusalOf(readPriceList(bookOf({ Terms: terms })))).message).toContain(
    "No row has the headings",
  );
});

test("cells are read as brands write them", () => {
  const values = (read, ...texts) => texts.map((text) => read(text).value ?? "refused");
  expect(values(readUnit, "Nos.", "EA", "PC", "Kgs", "Mtr", "Rft", "Dozen").join()).toBe(
    "pcs,pcs,pcs,kg,m,ft,refused",
  );
  expect(values(readGstRate, "18", "18 %", "0.18", "GST@18%", "0.25", "0", "81", "x").join()).toBe(
    "18,18,18,18,0.25,0,refused,refused",
  );
  expect(values(readHsn, "8415 90 00", "8415.90.00", "84159000.0", "8415.9", "8415.0").join()).toBe(
    "84159000,84159000,84159000,841590,8415",
  );
  const inKg = (text) => readCount(text, ".", "Kgs");
  expect(values(inKg, "2.500", "1,200", "3 kg", "500 g", "-1", "2-3").join()).toBe(
    "2.5,1200,3,refused,refused,refused",
  );
});

test("pieces stay small enough to send, and keep the rows of one code together", () => {
  const row = (code, name = "") => ({ line: 1, cells: [code, name] });
  const long = Array.from({ length: 6000 }, (_, index) => row(`P${index}`, "क".repeat(400)));
  const pieces = piecesOf([row("007"), ...long, row("7"), ...Array(3000).fill(row(""))]);
  expect(pieces.flat()).toHaveLength(9002);
  expect(pieces[0].slice(0, 2)).toEqual([row("007"), row("7")]);
  for (const piece of pieces) {
    expect(piece.length).toBeLessThanOrEqual(PIECE_ROWS);
    expect(Buffer.byteLength(JSON.stringify(piece))).toBeLessThan(2_000_000);
  }
});

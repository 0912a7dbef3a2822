import fc from "fast-check";
import { expect, test } from "vitest";
import { fileOf } from "@/lib/testing/import-files";
import { cellsOf, cleanGrid, HEADER, ROW, read } from "@/lib/testing/reading";
import { readTables } from "../tables";

const page = (html) => fileOf(html, "calls.xls");
const escaped = (text) => text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const table = (rows) =>
  `<table>${rows.map((row) => `<tr>${row.map((cell) => `<td>${escaped(cell)}</td>`).join("")}</tr>`).join("\n")}</table>`;
const withCell = (html) => page(Buffer.concat([Buffer.from("<table><tr><td>a<td>b<td>"), Buffer.from(html)]));

test.each([
  [
    "A &amp; B &lt;1&gt; &#8377;5 &#x936; Jos&eacute; D&#146;Souza &yuml; &amp;lt; R&D;",
    "A & B <1> ₹5 श José D’Souza ÿ &lt; R&D;",
  ],
  ["Flat 4<BR>\n  Baner<br />Pune&nbsp;", "Flat 4\nBaner\nPune"],
  ["<div><p>one</p><p>two</p></div>", "one\ntwo"],
  [`<a onclick="a > b"><font color=red>00<b>45</b></font></a>\n 120`, "0045 120"],
  ["x<!-- <td>y --><script>z = '<td>'</script><![if x]>", "x"],
  ["<table><tr><td>Flat<td>&amp;lt;<tr><td>Baner</table>", "Flat &lt;\nBaner"],
  ['="007"', "007"],
  ["temp < 5", "temp < 5"],
  ["Oven&microwave&nbspfan &rarr; &frac13;", "Oven&microwave fan → ⅓"],
  ["<title/>x<xml><td>y</xml><iframe><td>z</iframe>", "x"],
])("the cell %j", async (html, text) => {
  expect(await cellsOf(withCell(html))).toEqual([["a", "b", text]]);
});

test("a page's own alphabet is used, unless its bytes are UTF-8", async () => {
  const start = Buffer.from('<meta charset="windows-1251"><table><tr><td>a<td>b<td>');
  for (const name of [Buffer.from([0xc8, 0xe2, 0xe0, 0xed]), Buffer.from("Иван")]) {
    expect(await cellsOf(page(Buffer.concat([start, name])))).toEqual([["a", "b", "Иван"]]);
  }
});

test("spans keep later cells in their columns, however large", async () => {
  const html = `<TABLE><thead><TR><TD rowspan=9>a<TD colspan='2'>b<TD>c</thead>
    <tr><td rowspan="99999999">d<td>e<td colspan="99999999" rowspan="99999999">f<tr><td>g`;
  expect(await cellsOf(page(html))).toEqual([
    ["a", "b", "", "c"],
    ["d", "e", "f"],
    ["d", "g", "f"],
  ]);
});

test("stray closing tags, and tags left open, lose no rows", async () => {
  const rows = "<tr><td><font>a</div><td><b>b</form><td><span>c".repeat(50_000);
  const cells = await cellsOf(page(`<div><form><table>${rows}`));
  expect(cells.map(String)).toEqual(Array(50_000).fill("a,b,c"));
});

const [headings, ...calls] = cleanGrid;
const title = table([["Pending calls"], ["Brand", "LG", "Date", "12/04/2026"]]);

test.each(
  Object.entries({
    "a title and a footer": `Report<br>${title}${table(cleanGrid)}${table([["Printed by", "admin"]])}`,
    "a table for layout": `<table><tr><td>${title}<tr><td>${table(cleanGrid)}</table>`,
    "headings in a table of their own": table([headings]) + table(calls),
    "a table a page": title + table(cleanGrid.slice(0, 5)) + title + table([headings, ...calls.slice(4)]),
  }),
)("a page with %s gives its calls and no cautions", async (_name, html) => {
  const { rows, plan } = await read(page(html));
  expect(rows.map(({ values }) => values.customerName)).toEqual(
    calls.map((call) => call[headings.indexOf("customerName")]),
  );
  expect(plan.cautions).toEqual([]);
});

test("a table with other headings is another sheet", async () => {
  const other = table([HEADER.split(","), ROW.split(",")]);
  const { plan } = await read(page(other + table(cleanGrid)));
  expect(plan.cautions).toEqual(['The sheet "Table 1" was not imported.']);
});

test("markup inside a CSV cell does not make a web page", async () => {
  expect(await cellsOf(page("Name,Remarks\nAsha,<table>"))).toEqual([
    ["Name", "Remarks"],
    ["Asha", "<table>"],
  ]);
});

test.each([
  [/sign-in page/, "<!DOCTYPE html><html><body><p>Session expired"],
  [/sign-in page/, "<html><table><tr><td>User<td><input><tr><td>Password<td><input></table>"],
  [
    /only the frame/,
    '<html><meta content="Excel.Sheet"><script>"<table><tr>"</script><frameset rows="*,39">',
  ],
  [/Line 1 has more than 200 columns/, "<table><tr><td colspan=99999999>a<td>b"],
  [/more than 1,20,00,000 cells/, "<table><td>".repeat(61_000)],
])("%s", async (message, html) => {
  await expect(readTables(page(html))).rejects.toThrow(message);
});

test("any text comes back as written", () => {
  const word = fc.string({ unit: fc.constantFrom(..."<>&;#'/0aश😀,"), minLength: 1 });
  return fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(word, word, word), { minLength: 1 }), async (rows) => {
      expect(await cellsOf(page(table(rows)))).toEqual(rows);
    }),
    { seed: 14, numRuns: 100 },
  );
});

test("any run of tags gives tables or a refusal", () => {
  const tags =
    '<table>|</table>|<tr>|</tr>|<td>|<td rowspan=3>|<th colspan=-1>|</td>|<tbody>|<!--|<|"|Name|&#0;';
  return fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...tags.split("|")), { size: "medium" }), async (run) => {
      await readTables(page(`<table>${run.join("")}`)).catch((error) => expect(error.name).toBe("Refusal"));
    }),
    { seed: 14, numRuns: 200 },
  );
});

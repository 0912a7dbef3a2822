import fs from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { utils, write } from "xlsx";
import { engineers } from "@/db/schema/masters";
import { changeOwnPassword } from "@/lib/directory/accounts/change-password";
import { signIn } from "@/lib/directory/accounts/sign-in";
import { GUEST } from "@/lib/platform/access/actor";
import { listCoverage, listGaps } from "@/lib/service/coverage/list-coverage";
import { describeCoverage } from "@/lib/service/coverage/wording";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { testDb, withDatabase } from "@/lib/testing/database";
import { sampleFile } from "@/lib/testing/import-files";
import { confirmFile } from "@/lib/testing/previews";
import { anActor, masterId, refusalOf } from "@/lib/testing/records";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { addEngineers, listKnownMobiles } from "./add-engineers";
import { listAwaitedEngineers, renewFirstPasswords } from "./first-passwords";
import { importCoverage, previewCoverageImport } from "./import-coverage";
import { readRoster } from "./read-roster";
import { slipsCsv } from "./slips";

vi.mock("node:crypto", async (original) =>
  (await import("@/lib/testing/quick-passwords")).withQuickScrypt(await original()),
);

withDatabase();

let admin;
beforeEach(async () => {
  admin = await anActor("admin");
});

const read = (...lines) => readRoster({ name: "crew.csv", bytes: Buffer.from(lines.join("\n")) });
const signInWith = ({ phone, password }) =>
  signIn(GUEST, { role: "engineer", login: phone, password, address: "127.0.0.1" });
const NAMESAKES = [
  { name: "Ravi Das", phone: "6000200001", city: "Pune" },
  { name: "Ravi Das", phone: "6000200002", city: null },
];

test("the sample gives 25 engineers, two of one name, with their coverage", async () => {
  const bytes = fs.readFileSync("lib/testing/samples/portals/engineers.csv");
  const roster = await readRoster({ name: "engineers.csv", bytes });
  expect(roster).toMatchObject({ rejected: [], badCoverage: [], ignoredColumns: [] });
  expect(roster.engineers[1].coverage).toEqual({
    pincodes: ["411018", "411028", "411038"],
    products: ["Air Conditioner", "Refrigerator"],
    dailyCapacity: 9,
  });
  expect(roster.engineers).toHaveLength(25);
  expect(new Set(roster.engineers.map(({ name }) => name)).size).toBe(24);
});

test("headings go by synonym under a title, and each bad row has its line and reason", async () => {
  const roster = await read(
    "Our technicians,,,",
    "Sr,Technician's Name,Mob. No.,Town",
    "1,Ravi  Das,+91 60002 00001,Pune",
    "2,Mita Sen,060002-00002,",
    "3,,6000200003,",
    "4,Joy Paul,,",
    "5,Imran Ali,9.19E+11,",
    "Sr,Technician's Name,Mob. No.,Town",
    "6,Dev Shah,60002,",
    "7,R. Das,6000200001,",
  );
  expect(roster.engineers).toEqual([
    { line: 3, name: "Ravi Das", phone: "6000200001", city: "Pune" },
    { line: 4, name: "Mita Sen", phone: "6000200002", city: null },
  ]);
  expect(roster.rejected.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    "5 The name is missing",
    "6 The mobile is missing",
    "7 A spreadsheet rounded the mobile to 9.19E+11",
    '9 "60002" is not a mobile of 10 digits',
    "10 Line 3 has this mobile too",
  ]);
  expect((await refusalOf(read("Customer Name,Mobile", "Asha,6000000001"))).message).toMatch(
    /Name and Mobile/,
  );
});

test("a workbook's sheet of engineers is found, and its hidden rows get no sign-in", async () => {
  const sheetOf = (...rows) => utils.aoa_to_sheet([["Name", "Phone"], ...rows]);
  const book = utils.book_new(sheetOf(["A Dealer", 6000200009]), "Dealers");
  const crew = sheetOf(["Ravi Das", 6000200001], ["Has Left", 6000200002]);
  utils.book_append_sheet(book, { ...crew, "!rows": [{}, {}, { hidden: true }] }, "Engineers");
  expect(await readRoster({ name: "a.xlsx", bytes: write(book, { type: "buffer" }) })).toMatchObject({
    sheet: "Engineers",
    engineers: [{ name: "Ravi Das", phone: "6000200001" }],
    rejected: [{ line: 3, reason: "The row is hidden in the sheet" }],
  });
});

test("a first password signs in and is stored nowhere, and a known or merged mobile adds nobody", async () => {
  const slips = await addEngineers(admin, { engineers: NAMESAKES });
  const stored = await (await testDb()).select().from(engineers).orderBy(engineers.id);
  expect(stored).toMatchObject(NAMESAKES);
  expect(JSON.stringify(stored)).not.toContain(slips[0].password);
  expect(await signInWith(slips[1])).toMatchObject({ id: slips[1].id, mustChangePassword: true });

  await mergeMaster(admin, { kind: "engineer", id: slips[1].id, intoId: slips[0].id });
  expect(await listKnownMobiles(admin, {})).toEqual(["6000200001", "6000200002"]);
  expect(await addEngineers(admin, { engineers: NAMESAKES })).toEqual([]);
});

test("fresh passwords replace lost ones, but never one that an engineer chose", async () => {
  const [lost, used] = await addEngineers(admin, { engineers: NAMESAKES });
  const own = { currentPassword: used.password, newPassword: "one of my own" };
  await changeOwnPassword({ role: "engineer", id: used.id, name: used.name, mustChangePassword: true }, own);
  expect((await listAwaitedEngineers(admin, {})).map(({ id }) => id)).toEqual([lost.id]);

  const fresh = await renewFirstPasswords(admin, { ids: [lost.id, used.id] });
  expect(fresh).toHaveLength(1);
  expect((await signInWith(fresh[0])).id).toBe(lost.id);
  expect((await refusalOf(signInWith(lost))).kind).toBe("unauthenticated");
});

test.each([
  ["Pin Codes", '"411,007,411,014"', { pincodes: ["411007", "411014"] }],
  ["Pincodes Covered", "४११००७", { pincodes: ["411007"] }],
  [
    "Service Area",
    "Baner / Aundh; Sector 5/6; 411007",
    { routes: ["Baner", "Aundh", "Sector 5/6"], pincodes: ["411007"] },
  ],
  ["Area", "411007 411014", { pincodes: ["411007", "411014"] }],
  ["Areas", "All", { pincodes: [], routes: [] }],
  ["Skills", "AC|W/M", { products: ["AC", "W/M"] }],
  ["Brand", "all brands", { brands: [] }],
  ["Max calls per day", "9.0", { dailyCapacity: 9 }],
  ["Week Off", "Sat & Sundays", { weeklyOff: [6, 7] }],
  ["Day off", "None", { weeklyOff: [] }],
  ["Products", "N/A", undefined],
  ["Pincodes", "4.11007E+11", /^Pincodes: A spreadsheet rounded/],
  ["Pincodes", "411007,411014", /more cells than there are headings/],
  ["Products", "#REF!", /^Products: "#REF!" is not a name/],
  ["Capacity", "8-10", /^Calls a day: "8-10" is not a whole number/],
  ["Weekly off", "1", /^Weekly off: "1" is not a weekday/],
])("under %s, %s is read or its line is named", async (heading, cell, expected) => {
  const roster = await read(`Name,Mobile,${heading}`, `Ravi Das,6000200001,${cell}`);
  const isBad = expected instanceof RegExp;
  expect(roster.engineers.map(({ coverage }) => coverage)).toEqual([isBad ? undefined : expected]);
  expect(roster.badCoverage).toEqual(
    isBad ? [{ line: 2, name: "Ravi Das", reason: expect.stringMatching(expected) }] : [],
  );
});

const portalFile = (name) => ({ ...sampleFile(`portals/${name}`), name });
const savedCoverage = async () =>
  (await listCoverage(admin, {})).crew.map(({ named }) => named && describeCoverage(named));

test("a newcomer gets the coverage that was previewed, and a later file changes only what it says", async () => {
  for (const name of ["Split AC", "Window AC", "Washer & Dryer"]) await masterId("product", name);
  const { engineers: rows } = await read(
    "Name,Mobile,Pincodes,Products,Brands,Weekly off",
    'Asha,6000200001,411007,"AC/fridge, washer & dryer",Voltas,Sun',
    "Ravi,6000200002,,W/M + REF,VOLTAS,",
    "Zoya,6000200003,,,,",
  );
  const preview = await previewCoverageImport(admin, { rows: rows.slice(0, 2) });
  expect(preview.created).toEqual({ product: ["Refrigerator", "Washing Machine"], brand: ["Voltas"] });
  expect((await listCoverage(admin, {})).catalogue.brands).toEqual([]);
  await addEngineers(admin, { engineers: rows });
  const asha = "Refrigerator, Split AC, Washer & Dryer, Window AC · Voltas · 8 a day · Sun off";
  const ravi = "Anywhere · Refrigerator, Washing Machine · Voltas · 8 a day";
  expect(await savedCoverage()).toEqual([`411007 · ${asha}`, ravi, null]);
  expect((await previewCoverageImport(admin, { rows: rows.slice(0, 2) })).changes).toEqual([]);

  const later = await read(
    "Name,Mobile,Pincodes,Products",
    "Asha,6000200001,411014,",
    "Nobody,6000200009,,TV",
  );
  expect(await importCoverage(admin, { rows: later.engineers })).toEqual({ changed: 1 });
  expect(await savedCoverage()).toEqual([`411014 · ${asha}`, ravi, null]);
  expect((await listCoverage(admin, {})).catalogue.products).toHaveLength(5);
});

test.each(["engineers", "calls"])(
  "with the %s first, the sample covers a portal's calls, and outlasts its undo",
  async (first) => {
    const { engineers: rows } = await readRoster(portalFile("engineers.csv"));
    for (const { name, phone } of rows) await anActor("engineer", { name, phone });
    if (first === "engineers") await importCoverage(admin, { rows });
    const reports = [];
    for (const name of ["ifb.xls", "lg.xlsx", "voltas.xlsx", "whirlpool.xls"])
      reports.push(await confirmFile(admin, portalFile(name)));
    if (first === "calls") await importCoverage(admin, { rows });
    const { gaps, areas } = await listGaps(admin, {});
    expect([gaps, areas.pincodes.length]).toEqual([[], 10]);
    for (const report of reports.toReversed()) await undoImport(admin, report);
    expect((await listCoverage(admin, {})).catalogue.products.map(({ name }) => name)).toEqual([
      ...["Air Conditioner", "Microwave", "Refrigerator", "Washing Machine"],
    ]);
  },
  120_000,
);

test("a name stays text in the downloaded sheet", () => {
  const slip = { id: 1, name: "=HYPERLINK(A1)", phone: "6000200001", password: "abcdef234" };
  expect(slipsCsv([slip], "https://a.example/engineer")).toContain(`"'=HYPERLINK(A1)",6000200001,abcdef234`);
});

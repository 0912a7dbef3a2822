import fs from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { utils, write } from "xlsx";
import { engineers } from "@/db/schema/masters";
import { changeOwnPassword } from "@/lib/directory/accounts/change-password";
import { signIn } from "@/lib/directory/accounts/sign-in";
import { GUEST } from "@/lib/platform/access/actor";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, refusalOf } from "@/lib/testing/records";
import { addEngineers, listKnownMobiles } from "./add-engineers";
import { listAwaitedEngineers, renewFirstPasswords } from "./first-passwords";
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

test("the sample gives 25 engineers, two of one name, and names the columns left out", async () => {
  const bytes = fs.readFileSync("lib/testing/samples/portals/engineers.csv");
  const roster = await readRoster({ name: "engineers.csv", bytes });
  expect(roster).toMatchObject({ rejected: [], ignoredColumns: ["Pincodes", "Products", "Calls a day"] });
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

test("a name stays text in the downloaded sheet", () => {
  const slip = { id: 1, name: "=HYPERLINK(A1)", phone: "6000200001", password: "abcdef234" };
  expect(slipsCsv([slip], "https://a.example/engineer")).toContain(`"'=HYPERLINK(A1)",6000200001,abcdef234`);
});

import { buffer } from "node:stream/consumers";
import { beforeEach, expect, test } from "vitest";
import { summariseCash } from "@/lib/money/settlements/summary";
import { commissionStatement } from "@/lib/money/statements/commissions";
import { today } from "@/lib/platform/settings/today";
import { getScorecard } from "@/lib/reports/overview/scorecard";
import { createCall } from "@/lib/service/calls/create-call";
import { viewCall } from "@/lib/service/calls/get-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { api } from "@/lib/testing/api";
import { resetDatabase, withDatabase } from "@/lib/testing/database";
import { storedCall } from "@/lib/testing/doors";
import { csvOf, storedCalls } from "@/lib/testing/import-files";
import { anActor, callValues, masterId } from "@/lib/testing/records";
import { callWorkbook } from "@/lib/transfer/exports/call-workbook";
import { exportPage } from "@/lib/transfer/exports/export-calls";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { importFile } from "@/lib/transfer/imports/import-file";
import { listCallChoices } from "./call-choices";
import { deleteMaster } from "./delete-master";
import { createEngineer, updateEngineer } from "./engineers";

withDatabase();

const kind = "engineer";
const [FIRST, SECOND, IMRAN] = ["9111111111", "9222222222", "9333333333"];
const LABELS = [`Ravi Das (${FIRST})`, `Ravi Das (${SECOND})`];

let admin: Awaited<ReturnType<typeof anActor>>;
let first: number;
let second: number;
let imran: number;

async function hire() {
  admin = await anActor("admin");
  first = (await anActor(kind, { name: "Ravi Das", phone: FIRST })).id;
  second = (await anActor(kind, { name: "Ravi Das", phone: SECOND })).id;
  imran = (await anActor(kind, { name: "Imran Ali", phone: IMRAN })).id;
}
beforeEach(hire);

const numbered = (rows) => csvOf(...rows.map((row, n) => ({ "Call Number": `A-${n}`, ...row })));
const add = (...rows) => importFile(admin, numbered(rows));
const update = (...rows) => importFile(admin, { ...numbered(rows), update: true });
const ravi = (mobile = "") => ({ Engineer: "Ravi Das", "Engineer Mobile": mobile });

async function engineers() {
  const ids = [];
  for (const { call_number } of await storedCalls()) ids.push((await storedCall(call_number)).engineerId);
  return ids;
}

test("staff see the mobile beside a shared name, and the API still gives the name alone", async () => {
  const day = today();
  const finished = { jobStatusId: await masterId("jobStatus", "Closed"), gdDate: day, collected: "100" };
  await createCall(admin, { values: await callValues({ ...finished, engineerId: first }) });
  const { id } = await createCall(admin, { values: await callValues({ engineerId: first }) });
  await updateCall(admin, { id, changes: { ...finished, engineerId: second } });

  const namesOf = (rows) => rows.map(({ name, label }) => name ?? label).sort();
  const period = { from: day, to: day };
  expect(namesOf((await listCallChoices(admin, {})).engineer)).toEqual(["Imran Ali", ...LABELS]);
  expect(namesOf((await summariseCash(admin, period)).engineers)).toEqual(["Imran Ali", ...LABELS]);
  expect(namesOf((await commissionStatement(admin, period)).rows)).toEqual(LABELS);
  expect((await commissionStatement(admin, { ...period, engineerId: first })).subject.name).toBe(LABELS[0]);
  expect(namesOf(await getScorecard(admin, {}))).toEqual(LABELS);
  const { call, history } = await viewCall(admin, { id });
  expect(call).toMatchObject({ names: { engineerId: LABELS[1] }, held: { by: LABELS[1] } });
  expect(history[0].changes).toContainEqual({ field: "engineerId", from: LABELS[0], to: LABELS[1] });

  const listed = (await api(admin, "GET calldetails/filters")).body.engineers;
  expect(listed.map(({ engineername }) => engineername)).toEqual(["Imran Ali", "Ravi Das", "Ravi Das"]);
  expect((await api(admin, `GET calldetails/get/${id}`)).body.data.engineer.engineername).toBe("Ravi Das");

  await updateEngineer(admin, { id: second, name: "Ravi Kumar" });
  expect(namesOf((await listCallChoices(admin, {})).engineer)).toEqual([
    "Imran Ali",
    "Ravi Das",
    "Ravi Kumar",
  ]);
});

test("an import goes by the mobile first, and leaves a name that fits both unassigned", async () => {
  const { warnings } = await add(
    ravi(`+91 ${SECOND}`),
    { Engineer: "", "Engineer Mobile": FIRST },
    ravi(),
    { Engineer: "ravi  das", "Engineer Mobile": "9.11E+09" },
    { Engineer: "Imran Ali", "Engineer Mobile": "9444444444" },
    { Engineer: "Imran Ali", "Engineer Mobile": FIRST },
    { Engineer: "", "Engineer Mobile": "9444444444" },
    { Engineer: "", "Engineer Mobile": "N/A" },
  );
  expect(await engineers()).toEqual([second, first, null, null, imran, first, null, null]);
  expect(warnings).toEqual([
    'Lines 4, 5: 2 engineers are called "Ravi Das", and no Engineer Mobile says which. 2 calls left unassigned.',
    expect.stringContaining(`Line 7: ${FIRST} is not the mobile of "Imran Ali"`),
    'Line 8: no engineer matches "9444444444". 1 call left unassigned.',
  ]);
});

test.each(["Technician Mobile", "Technician Contact No.", "Engineer Phone", "engineerMobilenumber"])(
  "a column headed %s is the engineer's, and never the customer's",
  async (heading) => {
    await add({ Technician: "Ravi Das", [heading]: SECOND });
    expect(await storedCall("A-0")).toMatchObject({ engineerId: second, contactNumber: "9000000001" });
  },
);

test("in an update, a name that fits both changes nobody, and warns only where the call has neither", async () => {
  await add(ravi(SECOND), { Engineer: "Imran Ali" }, {}, ravi(FIRST));
  const { warnings } = await update(ravi(), ravi(), ravi(), { Engineer: "", "Engineer Mobile": SECOND });
  expect(await engineers()).toEqual([second, imran, null, second]);
  expect(warnings).toEqual([expect.stringMatching(/^Lines 3, 4: 2 engineers .* Known calls keep theirs\.$/)]);
});

test("an export brings each namesake's calls back to him", async () => {
  await add(ravi(SECOND), ravi(FIRST), {});
  const bytes = await buffer(callWorkbook((await exportPage(admin, {})).sheetRows));
  await resetDatabase();
  await hire();
  expect((await importFile(admin, { name: "export.xlsx", bytes })).warnings).toEqual([]);
  expect(await engineers()).toEqual([second, first, null]);
});

test("a former name that both had fits both", async () => {
  await updateEngineer(admin, { id: first, name: "Ravi Senior" });
  await updateEngineer(admin, { id: second, name: "Ravi Junior" });
  expect((await add(ravi())).warnings).toEqual([expect.stringContaining("2 engineers are called")]);
  expect(await engineers()).toEqual([null]);
});

test("older engineers whose names differ in their spaces are matched as before, until one gets a namesake", async () => {
  const { id: spaced } = await anActor(kind, { name: "Imran  Ali" });
  await anActor(kind, { name: "Amit  Roy" });
  await createEngineer(admin, { name: "Amit Roy", phone: "9555555555", password: "quiet compressor" });
  await add({ Engineer: "Imran  Ali" }, { Engineer: "Imran Ali" }, { Engineer: "Amit Roy" });
  expect(await engineers()).toEqual([spaced, imran, null]);
});

test("a merged engineer is found in his heir, not his namesake, by an undo and by the next dump", async () => {
  await add(ravi(FIRST));
  const { id } = await update(ravi(SECOND));
  const { id: between } = await anActor(kind);
  await mergeMaster(admin, { kind, id: first, intoId: between });
  await mergeMaster(admin, { kind, id: between, intoId: imran });
  await undoImport(admin, { id });
  expect((await add({}, ravi(FIRST))).warnings).toEqual([]);
  expect(await engineers()).toEqual([imran, imran]);
});

test("an undo does not give a deleted engineer's call to someone hired since under his name", async () => {
  await add({ Engineer: "Imran Ali" });
  const { id } = await update(ravi(FIRST));
  await deleteMaster(admin, { kind, id: imran });
  await anActor(kind, { name: "Imran Ali" });
  expect((await undoImport(admin, { id })).kept).toMatchObject([{ reason: "valueGone" }]);
  expect(await engineers()).toEqual([first]);
});

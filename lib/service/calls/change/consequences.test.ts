import { beforeEach, describe, expect, test } from "vitest";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { updateMaster } from "@/lib/directory/masters/update-master";
import { today } from "@/lib/platform/settings/today";
import { withDatabase } from "@/lib/testing/database";
import { ADDING_DOORS, CHANGING_DOORS, storeCall, storedCall } from "@/lib/testing/doors";
import { anActor, callValues, masterId } from "@/lib/testing/records";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { addDays } from "@/lib/values/day";
import { CALL_FIELDS } from "../fields";
import { foresee } from "./foresee";

withDatabase();

const ago = (days) => addDays(today(), -days);
const [OPEN, ASSIGNED, PENDING] = ["Open", "Engineer Assigned", "Part Pending"];
// Under these names, only the stored outcome can tell the two apart.
const [FINISHED, CANCELLED] = ["Cancellation Avoided", "Customer Refused"];

const WORKING = { jobStatusId: PENDING, engineerId: "Raju", callDate: ago(10), gdDate: null, tat: 1 };
const WAITING = { ...WORKING, jobStatusId: OPEN, engineerId: null };
const GIVEN = { ...WORKING, jobStatusId: ASSIGNED };
const DONE = { ...WORKING, jobStatusId: FINISHED, gdDate: ago(6), tat: 4 };
const FILLED = { gdDate: today(), tat: 10, byImport: {} };

// The rule, the call before, what the caller changes, and what else changes with it.
// biome-ignore format: a rule to a line
const CHANGES = [
  ["finishing fills an empty GD date", WORKING, { jobStatusId: FINISHED }, FILLED],
  ["so does finishing a cancelled call", { ...WORKING, jobStatusId: CANCELLED }, { jobStatusId: FINISHED }, FILLED],
  ["finishing keeps a GD date", { ...WORKING, gdDate: ago(7) }, { jobStatusId: FINISHED }, { tat: 3 }],
  ["a GD date given on finishing wins", WORKING, { jobStatusId: FINISHED, gdDate: ago(2) }, { tat: 8 }],
  ["a GD date emptied on finishing wins", { ...WORKING, gdDate: ago(7) }, { jobStatusId: FINISHED, gdDate: null }, {}],
  ["a finished call is not finished again", { ...DONE, gdDate: null }, { jobStatusId: "Repaired" }, {}],
  ["reopening empties the GD date", DONE, { jobStatusId: PENDING }, { gdDate: null }],
  ["cancelling empties it", DONE, { jobStatusId: CANCELLED }, { gdDate: null }],
  ["a charge keeps it", { ...DONE, serviceCharge: "350.00" }, { jobStatusId: CANCELLED }, {}],
  ["a commission keeps it", { ...DONE, commissionOw: "150.00" }, { jobStatusId: PENDING }, {}],
  ["a charge of nothing does not", { ...DONE, serviceCharge: "0.00" }, { jobStatusId: PENDING }, { gdDate: null }],
  ["a GD date given on cancelling wins", DONE, { jobStatusId: CANCELLED, gdDate: ago(1) }, {}],
  ["an open call keeps its GD date", { ...WORKING, gdDate: ago(7) }, { jobStatusId: ASSIGNED }, {}],
  ["an engineer makes an Open call assigned", WAITING, { engineerId: "Raju" }, { jobStatusId: ASSIGNED }],
  ["so does another engineer", { ...WORKING, jobStatusId: OPEN }, { engineerId: "Imran" }, { jobStatusId: ASSIGNED }],
  ["a status given with the engineer wins", WAITING, { engineerId: "Raju", jobStatusId: PENDING }, {}],
  ["another status stays", WORKING, { engineerId: "Imran" }, {}],
  ["taking the engineer off makes it Open", GIVEN, { engineerId: null }, { jobStatusId: OPEN }],
  ["a status given on taking him off wins", GIVEN, { engineerId: null, jobStatusId: PENDING }, {}],
  ["another status stays without him", WORKING, { engineerId: null }, {}],
  ["a finished call's TAT follows its call date", DONE, { callDate: ago(11) }, { tat: 5 }],
  ["and its GD date", DONE, { gdDate: ago(3) }, { tat: 7 }],
  ["and is at least 1", DONE, { gdDate: ago(10) }, { tat: 1 }],
  ["without a GD date it ends where it did", { ...DONE, gdDate: null }, { callDate: ago(12) }, { tat: 6 }],
  ["so does a cancelled call's", { ...WORKING, jobStatusId: CANCELLED }, { callDate: ago(11) }, { tat: 2 }],
  ["a TAT that is given wins", DONE, { callDate: ago(11), tat: 9 }, {}],
  ["an open call's TAT runs to today", WORKING, { callDate: ago(3) }, { tat: 4 }],
];

// biome-ignore format: a rule to a line
const ADDITIONS = [
  ["with an engineer, Open is assigned", { jobStatusId: OPEN, engineerId: "Raju" }, { jobStatusId: ASSIGNED, tat: 11 }],
  ["finished, it gets a GD date", { jobStatusId: FINISHED }, { ...FILLED, byImport: { gdDate: null, tat: 11 } }],
  ["its TAT runs to its GD date", { jobStatusId: FINISHED, gdDate: ago(6) }, { tat: 4 }],
  ["its own TAT wins", { jobStatusId: FINISHED, gdDate: ago(6), tat: 2 }, {}],
  ["cancelled, it gets none", { jobStatusId: CANCELLED }, { gdDate: null }],
];

let admin;
let choices;
beforeEach(async () => {
  admin = await anActor("admin");
  for (const name of ["Raju", "Imran"]) await anActor("engineer", { name });
  const kind = "jobStatus";
  await updateMaster(admin, { kind, id: await masterId(kind, "Closed"), name: FINISHED });
  await updateMaster(admin, { kind, id: await masterId(kind, "Cancelled"), name: CANCELLED });
  await updateMaster(admin, { kind, id: await masterId(kind, "Repaired"), outcome: "finished" });
  await callValues();
  choices = await listCallChoices(admin, {});
});

const choicesOf = (field) => choices[CALL_FIELDS[field].master] ?? [];
const nameOf = (field, value) => choicesOf(field).find(({ id }) => id === value)?.name ?? value;
const withIds = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([field, value]) => [
      field,
      choicesOf(field).find(({ name }) => name === value)?.id ?? value,
    ]),
  );

const through = (door, { byImport, ...follows }) => (door === "import" && byImport) || follows;

describe.each(Object.entries(CHANGING_DOORS))("a change by %s", (door, { takes, send }) => {
  test.each(CHANGES.filter(([, was, changes]) => takes(changes, was)))(
    "%s",
    async (_, was, changes, follows) => {
      const closed = [FINISHED, CANCELLED].includes(was.jobStatusId);
      const call = await storeCall({ ...(await callValues(withIds(was))), closed });
      const sending = { admin, call, sent: withIds({ ...was, ...changes }), nameOf };
      const report = await send(sending);
      const expected = withIds({ ...was, ...changes, ...through(door, follows) });
      expect(await storedCall(call.callNumber)).toMatchObject({ ...expected, version: 2 });
      if (door === "merge") return;

      // The reply was lost, or tomorrow's dump says the same.
      const again = await send(sending).catch((error) => {
        // A dispatch that names the old status asks before going back to it.
        if (door !== "dispatch" || error.problem?.kind !== "conflict") throw error;
      });
      expect(await storedCall(call.callNumber)).toMatchObject({ ...expected, version: 2 });
      if (door !== "import") return;

      expect(again).toMatchObject({ counts: { updated: 0 }, changes: [] });
      await undoImport(admin, again);
      await undoImport(admin, report);
      expect(await storedCall(call.callNumber)).toMatchObject({ ...withIds(was), version: 3 });
    },
  );
});

describe.each(Object.entries(ADDING_DOORS))("a call added by %s", (door, send) => {
  test.each(ADDITIONS)("%s", async (_, values, follows) => {
    const call = await callValues();
    const sending = { admin, call, sent: withIds({ callDate: ago(10), ...values }), nameOf };
    await send(sending);
    if (door === "import") await send(sending);
    const expected = withIds({ ...values, ...through(door, follows) });
    expect(await storedCall(call.callNumber)).toMatchObject({ ...expected, version: 1 });
  });
});

describe("a form foresees", () => {
  const NONE = { engineerId: null, gdDate: null, tat: null, callDate: ago(10) };
  test.each([...CHANGES, ...ADDITIONS.map(([rule, ...rest]) => [rule, null, ...rest])])(
    "%s",
    (_, was, changes, follows) => {
      const asked = withIds({ ...NONE, ...was, ...changes });
      const foreseen = foresee(was && withIds(was), asked, choices.jobStatus, today());
      expect({ ...asked, ...foreseen }).toMatchObject(
        withIds({ ...was, ...changes, ...through("form", follows) }),
      );
    },
  );
});

test("what the rules have set can still be changed on purpose", async () => {
  const call = await storeCall({ ...(await callValues(withIds(WAITING))), closed: false });
  const send = (values) => CHANGING_DOORS.API.send({ admin, call, sent: withIds(values), nameOf });
  await send({ engineerId: "Raju" });
  await send({ ...WAITING, engineerId: "Raju" });
  expect(await storedCall(call.callNumber)).toMatchObject({ ...withIds({ jobStatusId: OPEN }), version: 3 });
});

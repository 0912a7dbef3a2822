import { beforeEach, expect, test } from "vitest";
import { updateCall } from "@/lib/service/calls/update-call";
import { withDatabase } from "@/lib/testing/database";
import { csvOf, prepareFile, storedCalls } from "@/lib/testing/import-files";
import { anActor, masterId } from "@/lib/testing/records";
import { previewImport } from "../commit";
import { importFile } from "../import-file";
import { stagePiece, startImport } from "../staging";

withDatabase();

let admin;
let raju;
beforeEach(async () => {
  admin = await anActor("admin");
  raju = await anActor("engineer", { name: "Raju" });
});

const dump = (row, options = {}) => importFile(admin, { ...csvOf(row), update: true, ...options });
const CLOSED = { Status: "Closed", "GD Date": "2026-03-04" };

test("the dump closes a call that staff only gave an engineer, but not one whose status they chose", async () => {
  const [id] = (await dump({})).createdIds;
  await updateCall(admin, { id, changes: { engineerId: raju.id } });
  expect((await dump({})).changes).toEqual([]);
  await dump(CLOSED);
  expect(await storedCalls()).toMatchObject([{ job_status: "Closed", engineer: "Raju", tat: 3 }]);

  await updateCall(admin, { id, changes: { jobStatusId: await masterId("jobStatus", "Part Pending") } });
  expect((await dump(CLOSED)).changes).toContainEqual(
    expect.objectContaining({ field: "jobStatusId", held: "edited" }),
  );
});

test.each(["Cancelled", "Canceled"])("the preview lists the GD date that %s will empty", async (Status) => {
  await dump(CLOSED);
  expect((await dump({ ...CLOSED, Status }, { dryRun: true })).changes).toMatchObject([
    { field: "jobStatusId", to: Status },
    { field: "gdDate", from: "2026-03-04", to: "" },
  ]);
});

test("the preview shows the status that comes with an engineer", async () => {
  const { plan, rowCount, pieces } = await prepareFile(csvOf({ Engineer: "Raju" }));
  const { id } = await startImport(admin, { fileName: "calls.csv", plan, rowCount });
  await stagePiece(admin, { id, number: 0, rows: pieces[0] });
  expect((await previewImport(admin, { id, pieces: 1 })).samples).toMatchObject([
    { jobStatusId: "Engineer Assigned" },
  ]);
  await dump({});
  expect((await dump({ Engineer: "Raju" }, { dryRun: true })).changes).toMatchObject([
    { field: "engineerId", to: "Raju" },
    { field: "jobStatusId", from: "Open", to: "Engineer Assigned" },
  ]);
});

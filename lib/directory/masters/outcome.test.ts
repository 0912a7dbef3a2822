import { beforeEach, expect, test } from "vitest";
import { trackProgress } from "@/lib/care/tracking/progress";
import { agenda } from "@/lib/field/engineer-jobs/agenda";
import { myJobs } from "@/lib/field/engineer-jobs/my-jobs";
import { brandStatement } from "@/lib/money/statements/brands";
import { commissionStatement } from "@/lib/money/statements/commissions";
import { today } from "@/lib/platform/settings/today";
import { getOverview } from "@/lib/reports/overview/overview";
import { getScorecard } from "@/lib/reports/overview/scorecard";
import { createCall } from "@/lib/service/calls/create-call";
import { listCalls } from "@/lib/service/calls/list-calls";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { getTrackingPath } from "@/lib/service/tracking-links/link";
import { api } from "@/lib/testing/api";
import { withDatabase } from "@/lib/testing/database";
import { csvOf, storedCalls } from "@/lib/testing/import-files";
import { anActor, callValues, masterId } from "@/lib/testing/records";
import { importFile } from "@/lib/transfer/imports/import-file";
import { createMaster } from "./create-master";
import { deleteMaster } from "./delete-master";
import { listMasters } from "./list-masters";
import { updateMaster } from "./update-master";

withDatabase();

const kind = "jobStatus";

let admin: Awaited<ReturnType<typeof anActor>>;
beforeEach(async () => {
  admin = await anActor("admin");
});

test("a renamed Cancelled stays cancelled everywhere, until its outcome is changed", async () => {
  const day = today();
  const engineer = await anActor("engineer");
  const id = await masterId(kind, "Cancelled");
  const add = async (values) =>
    createCall(admin, { values: await callValues({ callDate: day, ...values }), allowRepeat: true });
  const warrantyId = await masterId("warranty", "In Warranty");
  const contactNumber = "9000000001";
  const visited = { engineerId: engineer.id, warrantyId, gdDate: day, serviceCharge: "150" };
  const call = await add({ jobStatusId: id, contactNumber, ...visited });
  await add({ jobStatusId: id });
  await add({ contactNumber });

  const count = async (filter) => (await listCalls(admin, { filter })).total;
  async function everywhere() {
    const token = (await getTrackingPath(admin, { kind: "call", id: call.id })).split("/").at(-1);
    const { byBrand } = await getOverview(admin, {});
    const byEngineer = await getScorecard(admin, {});
    const brand = await brandStatement(admin, { month: day.slice(0, 7), brandId: call.brandId });
    const commission = await commissionStatement(admin, { from: day, to: day });
    return {
      stage: (await trackProgress(admin, { token })).stage,
      gdDateMissing: await count({ closed: true, gdDateMissing: true }),
      repeats: await count({ repeat: true }),
      turnaround: [...byBrand, ...byEngineer].length,
      finished: [brand.totals.calls, commission.totals.calls],
      undated: commission.undated.count,
      billed: [brand.totals.due, brand.total, brand.rows.length],
      phone: agenda((await myJobs(engineer, {})).jobs, day).map(({ period }) => period),
    };
  }
  const cancelled = {
    stage: "cancelled",
    gdDateMissing: 0,
    repeats: 0,
    turnaround: 0,
    finished: [0, 0],
    undated: 0,
    billed: ["150.00", 1, 1],
    phone: ["Cancelled"],
  };

  const before = await storedCalls();
  const sentBack = { jobstatusName: "Customer Refused", closesCall: true };
  expect((await api(admin, `PUT jobstatus/update/${id}`, sentBack)).body.data.outcome).toBe("cancelled");
  expect(await everywhere()).toEqual(cancelled);

  await updateMaster(admin, { kind, id, outcome: "finished" });
  expect(await everywhere()).toEqual({
    stage: "closed",
    gdDateMissing: 1,
    repeats: 1,
    turnaround: 2,
    finished: [1, 1],
    undated: 1,
    billed: cancelled.billed,
    phone: ["Done"],
  });

  await updateMaster(admin, { kind, id, outcome: "open" });
  await updateMaster(admin, { kind, id, outcome: "cancelled" });
  expect(await everywhere()).toEqual(cancelled);
  expect(await storedCalls()).toMatchObject(before.map(({ gd_date, tat }) => ({ gd_date, tat })));
});

const flagged = async () =>
  (await listMasters(admin, { kind }))
    .filter(({ meaning }) => meaning === "partPending")
    .map(({ name }) => name);

test.each([
  ["an open status", () => masterId(kind, "Waiting"), ["Waiting"]],
  ["a finished status", () => masterId(kind, "Closed"), []],
  ["a status with a flag of its own", () => masterId(kind, "Open"), []],
])("Part Pending's flag after a merge into %s", async (_, target, holders) => {
  await mergeMaster(admin, { kind, id: await masterId(kind, "Part Pending"), intoId: await target() });
  expect(await flagged()).toEqual(holders);
});

test.each([
  ["the form", () => createMaster(admin, { kind, name: "Part  Pending" })],
  ["the API", () => api(admin, "POST jobstatus/create", { jobstatusName: "Part Pending" })],
  ["an import", () => importFile(admin, csvOf({ Status: "Part\u00a0Pending" }))],
  [
    "a rename",
    async () => updateMaster(admin, { kind, id: await masterId(kind, "Waiting"), name: "Part Pending" }),
  ],
])("a Part Pending made by %s takes the flag that nobody holds", async (_, make) => {
  await deleteMaster(admin, { kind, id: await masterId(kind, "Part Pending") });
  await make();
  expect(await flagged()).toEqual(["Part Pending"]);
});

test("a renamed Part Pending keeps its flag from a new one", async () => {
  await updateMaster(admin, { kind, id: await masterId(kind, "Part Pending"), name: "Spare Awaited" });
  await createMaster(admin, { kind, name: "Part Pending" });
  expect(await flagged()).toEqual(["Spare Awaited"]);
});

test("the two statuses of assignment stay open, and a script keeps or chooses an outcome", async () => {
  const send = async (name, body) =>
    api(admin, `PUT jobstatus/update/${await masterId("jobStatus", name)}`, body);
  expect((await send("Open", { outcome: "finished" })).status).toBe(409);
  expect((await send("Engineer Assigned", { closesCall: true })).status).toBe(409);

  const { body } = await api(admin, "POST jobstatus/create", {
    jobstatusName: "Cancel by brand",
    outcome: "cancelled",
  });
  expect(JSON.stringify(body)).toContain('"outcome":"cancelled"');
  await send("Cancel by brand", { jobstatusName: "Withdrawn", closesCall: false });
  expect((await send("Withdrawn", { closesCall: true })).body.data.outcome).toBe("cancelled");
});

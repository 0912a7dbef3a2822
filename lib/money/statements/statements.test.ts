import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { read, utils } from "xlsx";
import { calls } from "@/db/schema/calls";
import { createMaster } from "@/lib/directory/masters/create-master";
import { updateMaster } from "@/lib/directory/masters/update-master";
import { createCall } from "@/lib/service/calls/create-call";
import { listCalls } from "@/lib/service/calls/list-calls";
import { updateCall } from "@/lib/service/calls/update-call";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { brandStatement } from "./brands";
import { commissionStatement } from "./commissions";
import { statementWorkbook } from "./statement-workbook";

withDatabase();
let admin;
let engineerId;
beforeEach(async () => {
  admin = await anActor("admin");
  engineerId = (await anActor("engineer")).id;
});

const MARCH = { from: "2026-03-01", to: "2026-03-31" };
const AMOUNTS = [
  "commissionOw",
  "commissionIw",
  "advance",
  "serviceCharge",
  "incentive",
  "nps",
  "approval",
  "partAmount",
];

async function storeRandomCalls() {
  const base = await callValues({ callNumber: null, callDate: "2026-02-01" });
  const statuses = [
    { jobStatusId: base.jobStatusId, closed: false },
    { jobStatusId: await masterId("jobStatus", "Closed"), closed: true },
  ];
  const amount = fc.option(
    fc.integer({ min: -500, max: 9_999_999 }).map((n) => (n / 100).toFixed(2)),
    { freq: 2 },
  );
  const call = fc.record({
    ...Object.fromEntries(AMOUNTS.map((field) => [field, amount])),
    engineerId: fc.constantFrom(engineerId, engineerId, (await anActor("engineer")).id, null),
    brandId: fc.constantFrom(base.brandId, await masterId("brand", "LG")),
    warrantyId: fc.constantFrom(base.warrantyId, await masterId("warranty", "In Warranty")),
    gdDate: fc.constantFrom("2026-02-28", "2026-03-01", "2026-03-15", "2026-03-31", "2026-04-01", null),
    commissionDate: fc.constantFrom("2026-04-02", null),
    deletedAt: fc.constantFrom(null, null, null, null, new Date(0)),
    status: fc.constantFrom(...statuses),
  });
  const values = fc
    .sample(call, { seed: 7, numRuns: 700 })
    .map(({ status, ...rest }) => ({ ...base, ...rest, ...status }));
  const stored = await (await testDb()).insert(calls).values(values).returning();
  return stored.filter((row) => !row.deletedAt);
}

const paise = (rows, ...fields) =>
  rows.flatMap((row) => fields.map((field) => Math.round(row[field] * 100))).reduce((a, b) => a + b, 0);
const sum = (rows, ...fields) => (paise(rows, ...fields) / 100).toFixed(2);
const sums = (rows, fields) => Object.fromEntries(fields.map((field) => [field, sum(rows, field)]));
const inMarch = (rows) => rows.filter(({ gdDate }) => gdDate?.startsWith("2026-03"));
const listed = async (filter) => (await listCalls(admin, { filter })).total;

function commissionFigures(rows) {
  const both = ["commissionOw", "commissionIw"];
  const filled = rows.filter((row) => both.some((field) => row[field] !== null));
  const paid = filled.filter((row) => row.commissionDate);
  const unpaid = filled.filter((row) => !row.commissionDate && paise([row], ...both) !== 0);
  return {
    calls: rows.length,
    ...sums(rows, [...both, "advance"]),
    commission: sum(rows, ...both),
    paidCalls: paid.length,
    paid: sum(paid, ...both),
    unpaidCalls: unpaid.length,
    unpaid: sum(unpaid, ...both),
    emptyCalls: rows.length - filled.length,
  };
}

function brandFigures(rows) {
  const due = ["serviceCharge", "incentive", "nps", "approval"];
  return {
    calls: rows.length,
    ...sums(rows, [...due, "partAmount"]),
    due: sum(rows, ...due),
    totalAmount: ((paise(rows, ...due) - paise(rows, "advance", "commissionIw")) / 100).toFixed(2),
  };
}

async function expectTrue(statement, stored, figures) {
  expect(statement.totals).toEqual(figures(inMarch(stored)));
  for (const { key, counts } of statement.columns.filter((column) => column.counts)) {
    expect(await listed({ ...statement.filter, ...counts })).toBe(statement.totals[key]);
  }
  const undated = stored.filter((row) => row.closed && !row.gdDate).length;
  expect([statement.undated.count, await listed(statement.undated.filter)]).toEqual([undated, undated]);
}

test("every figure equals a sum over the stored calls, and every count that of its list", async () => {
  const everything = await storeRandomCalls();
  const inWarranty = await masterId("warranty", "In Warranty");
  const cases = [
    [commissionStatement, MARCH, "engineerId", everything, commissionFigures, 3],
    [
      brandStatement,
      { month: "2026-03" },
      "brandId",
      everything.filter((row) => row.warrantyId === inWarranty),
      brandFigures,
      2,
    ],
  ];
  for (const [statementOf, period, by, stored, figures, subjects] of cases) {
    const summary = await statementOf(admin, period);
    await expectTrue(summary, stored, figures);
    expect(summary.rows).toHaveLength(subjects);
    for (const { id, name: _, ...row } of summary.rows) {
      const own = stored.filter((call) => (call[by] ?? 0) === id);
      expect(row).toEqual(figures(inMarch(own)));
      if (id) await expectTrue(await statementOf(admin, { ...period, [by]: id }), own, figures);
    }
  }
});

test("the pages together, and the export, hold every call once", async () => {
  const own = inMarch(await storeRandomCalls()).filter((row) => row.engineerId === engineerId);
  const ask = (more) => commissionStatement(admin, { ...MARCH, engineerId, ...more });
  const [first, last, whole] = [await ask({}), await ask({ page: 99 }), await ask({ everyRow: true })];
  expect([first.rows.length, last.page]).toEqual([100, 2]);
  expect([...first.rows, ...last.rows]).toEqual(whole.rows);

  const chunks = [];
  for await (const chunk of statementWorkbook(whole)) chunks.push(chunk);
  const lines = utils.sheet_to_json(read(Buffer.concat(chunks)).Sheets["Commission statement"]);
  const { commission } = commissionFigures(own);
  expect(lines.pop()).toMatchObject({ "Call Number": "TOTAL", Commission: Number(commission) });
  expect([
    lines.length,
    sum(
      lines.filter((line) => line.Commission),
      "Commission",
    ),
  ]).toEqual([own.length, commission]);
});

test("the brand pays by the warranty type's switch, whatever its name becomes", async () => {
  const create = (name) => createMaster(admin, { kind: "warranty", name });
  const { id } = await create("Under-warranty");
  expect((await create("Not in warranty")).brandPays).toBe(false);
  await createCall(admin, { values: await callValues({ warrantyId: id, gdDate: "2026-03-02", nps: "20" }) });
  const due = async () => (await brandStatement(admin, { month: "2026-03" })).totals.due;
  await updateMaster(admin, { kind: "warranty", id, name: "Covered" });
  expect(await due()).toBe("20.00");
  await updateMaster(admin, { kind: "warranty", id, brandPays: false });
  expect(await due()).toBe("0.00");
});

test("refuses a bad period, and a team leader who filters by commission", async () => {
  expect((await refusalOf(brandStatement(admin, { month: "2026-13" }))).message).toContain("month");
  const backwards = commissionStatement(admin, { from: MARCH.to, to: MARCH.from });
  expect((await refusalOf(backwards)).message).toBe("The period ends before it starts");
  const filtered = listCalls(await anActor("teamLeader"), { filter: { commissionPaid: true } });
  expect((await refusalOf(filtered)).kind).toBe("forbidden");
});

test("a commission raised after it was paid leaves the difference unpaid, until that is paid too", async () => {
  const paidOn = "2026-04-02";
  const values = {
    engineerId,
    callDate: "2026-03-01",
    gdDate: "2026-03-10",
    commissionOw: "200",
    commissionDate: paidOn,
  };
  const { id } = await createCall(admin, { values: await callValues(values) });
  const totals = async () => (await commissionStatement(admin, { ...MARCH, engineerId })).totals;
  const after = async (changes) => updateCall(admin, { id, changes }).then(totals);

  expect(await after({ commissionOw: "150" })).toMatchObject({ paid: "150.00", unpaidCalls: 0 });
  expect(await after({ commissionOw: "250" })).toMatchObject({ paid: "200.00", unpaid: "50.00" });
  expect(await after({ commissionIw: "30" })).toMatchObject({
    paid: "200.00",
    unpaid: "80.00",
    paidCalls: 0,
  });
  expect([await listed({ commissionUnpaid: true }), await listed({ commissionPaid: true })]).toEqual([1, 0]);

  await updateCall(admin, { id, changes: { commissionDate: "2026-04-09" } });
  expect(await totals()).toMatchObject({ paid: "280.00", unpaidCalls: 0 });
  expect(await after({ commissionIw: "40" })).toMatchObject({ unpaid: "10.00" });
  expect(await after({ commissionDate: "2026-04-03" })).toMatchObject({ paid: "290.00", unpaidCalls: 0 });
  expect(await after({ commissionDate: null })).toMatchObject({ paid: "0.00", unpaid: "290.00" });
});

test("a cancelled call is said to lack a GD date only when it has money on it", async () => {
  const cancelled = { callDate: "2026-03-02", jobStatusId: await masterId("jobStatus", "Cancelled") };
  for (const money of [{}, { commissionOw: "100" }, { serviceCharge: "250" }]) {
    await createCall(admin, { values: await callValues({ ...cancelled, ...money }) });
  }
  expect((await commissionStatement(admin, MARCH)).undated.count).toBe(2);
});

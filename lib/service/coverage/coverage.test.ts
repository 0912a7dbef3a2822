import { beforeEach, expect, test } from "vitest";
import { calls } from "@/db/schema/calls";
import { deleteMaster } from "@/lib/directory/masters/delete-master";
import { today } from "@/lib/platform/settings/today";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { api } from "@/lib/testing/api";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { addDays } from "@/lib/values/day";
import { Random } from "@/lib/values/random";
import { isoWeekday, uncovered } from "./coverage";
import { findGaps } from "./gaps";
import { learnCoverage } from "./learn";
import { listLeave, markLeave, removeLeave } from "./leave";
import { getCoverage, listCoverage } from "./list-coverage";
import { readPincodes } from "./read-pincodes";
import { adoptCoverage, removeCoverage, saveCoverage } from "./save-coverage";

withDatabase();

const ANY = { pincodes: [], routes: [], productIds: [], brandIds: [], dailyCapacity: 8, weeklyOff: [] };

let admin;
let ravi;
let tara;
beforeEach(async () => {
  admin = await anActor("admin");
  ravi = (await anActor("engineer", { name: "Ravi" })).id;
  tara = (await anActor("engineer", { name: "Tara" })).id;
});

const day = (ahead) => addDays(today(), ahead);
const save = (engineerId, parts) => saveCoverage(admin, { ...ANY, engineerId, ...parts });
const leave = (engineerId, from, to) => markLeave(admin, { engineerId, from: day(from), to: day(to) });
const leaveOf = async (engineerId) =>
  (await listLeave(admin, { engineerId })).map(({ from, to }) => [from, to]);

async function addCalls(rows) {
  const usual = { ...(await callValues()), callNumber: null, callDate: today(), closed: false };
  await (await testDb()).insert(calls).values(rows.map((row) => ({ ...usual, ...row })));
}

test("a script sets, reads and removes coverage by name, and a wrong part is named", async () => {
  await masterId("product", "Split AC");
  const leader = await anActor("teamLeader");
  const path = `v1/engineers/${ravi}/coverage`;
  const sent = {
    pincodes: [411014, "411 007", "411014"],
    routes: ["Baner", " baner"],
    products: ["split ac"],
    brands: [],
    dailyCapacity: 9,
  };
  const data = {
    engineerId: String(ravi),
    pincodes: ["411007", "411014"],
    routes: ["Baner"],
    products: ["Split AC"],
    brands: [],
    dailyCapacity: 9,
    weeklyOff: [],
  };
  expect(await api(leader, `PUT ${path}`, sent)).toEqual({ status: 200, body: { data } });
  for (const wrong of [
    { pincodes: ["41100"] },
    { products: ["Kite"] },
    { brands: [""] },
    { dailyCapacity: -1 },
    { weeklyOff: [0] },
  ]) {
    const { status, body } = await api(leader, `PUT ${path}`, { ...sent, ...wrong });
    expect([status, Object.keys(body.error)[0].split(".")[0]]).toEqual([400, Object.keys(wrong)[0]]);
  }
  expect((await api(leader, "PUT v1/engineers/999/coverage", sent)).status).toBe(404);
  expect((await api(leader, "GET v1/coverage")).body.data.map(({ coverage }) => coverage)).toEqual([
    data,
    null,
  ]);
  expect((await api(leader, `DELETE ${path}`)).body.data).toEqual({ removed: true });
  expect((await api(leader, `GET ${path}`)).body.data).toBeNull();
});

test("a stale screen is told what a colleague saved, but a repeat of its own save passes", async () => {
  const [{ stamp }] = (await listCoverage(admin, {})).crew;
  await save(ravi, { stamp, pincodes: ["411007"] });
  await save(ravi, { stamp, pincodes: ["411007"] });
  const refusal = await refusalOf(save(ravi, { stamp, dailyCapacity: 3 }));
  expect(refusal).toMatchObject({ kind: "conflict", message: expect.stringContaining("411007") });
  expect((await refusalOf(removeCoverage(admin, { engineerId: ravi, stamp }))).kind).toBe("conflict");
  expect((await save(ravi, { stamp: refusal.detail.stamp, dailyCapacity: 3 })).dailyCapacity).toBe(3);
});

test("two people change different parts of a coverage, and are asked only about the same part", async () => {
  await save(ravi, { pincodes: ["411007"], dailyCapacity: 6 });
  const [{ stamp, coverage: shown }] = (await listCoverage(admin, {})).crew;
  const edit = (changes) => save(ravi, { ...shown, stamp, shown, ...changes });
  await edit({ pincodes: ["411007", "411014"] });
  expect(await edit({ dailyCapacity: 9 })).toMatchObject({
    pincodes: ["411007", "411014"],
    dailyCapacity: 9,
  });
  const { kind, detail } = await refusalOf(edit({ dailyCapacity: 4 }));
  expect(kind).toBe("conflict");
  expect(await edit({ dailyCapacity: 4, stamp: detail.stamp })).toMatchObject({
    pincodes: ["411007", "411014"],
    dailyCapacity: 4,
  });
});

test("removing leave from a stale screen keeps the days that a colleague added", async () => {
  await leave(ravi, 8, 9);
  const { id, ...shown } = await leave(ravi, 1, 3);
  for (const [from, to] of [
    [3, 5],
    [5, 8],
  ]) {
    await leave(ravi, from, to);
    expect((await refusalOf(removeLeave(admin, { id, shown }))).kind).toBe("conflict");
  }
  expect(await leaveOf(ravi)).toEqual([[day(1), day(9)]]);
  expect(await removeLeave(admin, { id, shown: { ...shown, to: day(9) } })).toEqual({ removed: true });
});

test("leave sent twice or overlapping is one leave, and counts the open visits in it", async () => {
  const post = (body) => api(admin, `POST v1/engineers/${ravi}/leave`, { from: day(1), to: day(2), ...body });
  const replies = await Promise.all([post({ key: "a" }), post({ key: "a" }), post(), post()]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 201, 201, 201]);
  const { id } = replies[0].body.data;
  await leave(ravi, 5, 6);
  expect(await leave(ravi, 2, 5)).toEqual({ id: Number(id), engineerId: ravi, from: day(1), to: day(6) });
  expect(await leaveOf(ravi)).toEqual([[day(1), day(6)]]);
  for (const to of [day(0), day(400)]) expect(Object.keys((await post({ to })).body.error)).toEqual(["to"]);

  const visit = (ahead, more) => ({ engineerId: ravi, visitDate: day(ahead), ...more });
  await addCalls([
    visit(0),
    visit(1),
    visit(6),
    visit(2, { deletedAt: new Date() }),
    visit(2, { engineerId: tara }),
  ]);
  expect((await listCoverage(admin, {})).crew.map(({ visitsOnLeave }) => visitsOnLeave)).toEqual([2, 0]);
  for (const removed of [true, false])
    expect((await api(admin, `DELETE v1/leave/${id}`)).body.data).toEqual({ removed });
});

test.each(["product", "brand"])("a %s in a coverage cannot be deleted, and follows a merge", async (kind) => {
  const [id, intoId] = [await masterId(kind, "Old"), await masterId(kind, "New")];
  await save(ravi, { [`${kind}Ids`]: [id] });
  await save(tara, { [`${kind}Ids`]: [id, intoId] });
  expect((await refusalOf(deleteMaster(admin, { kind, id }))).message).toMatch(/on 2 engineers' coverage/);
  await mergeMaster(admin, { kind, id, intoId });
  expect((await listCoverage(admin, {})).crew.map(({ coverage }) => coverage[`${kind}Ids`])).toEqual([
    [intoId],
    [intoId],
  ]);
  expect((await refusalOf(save(ravi, { [`${kind}Ids`]: [id] }))).message).toMatch(/merged or deleted/);
});

test("a merged engineer leaves his areas and leave to the one who stays", async () => {
  await save(ravi, { pincodes: ["411007"], dailyCapacity: 5, weeklyOff: [7] });
  await save(tara, { routes: ["Baner"], weeklyOff: [1] });
  await Promise.all([leave(ravi, 1, 3), leave(tara, 3, 4), leave(tara, 9, 9)]);
  const heir = (await anActor("engineer")).id;
  await mergeMaster(admin, { kind: "engineer", id: tara, intoId: ravi });
  await mergeMaster(admin, { kind: "engineer", id: ravi, intoId: heir });
  expect(await getCoverage(admin, { engineerId: heir })).toMatchObject({
    pincodes: ["411007"],
    routes: ["Baner"],
    dailyCapacity: 5,
    weeklyOff: [7],
  });
  expect(await leaveOf(heir)).toEqual([
    [day(1), day(4)],
    [day(9), day(9)],
  ]);
});

test("coverage is learnt from recent calls without their strays, and never overwrites", async () => {
  const [oven, tv] = [await masterId("product", "Oven"), await masterId("product", "TV")];
  const newcomer = (await anActor("engineer")).id;
  const days = Array.from({ length: 42 }, (_, back) => day(-back));
  const on = (date, call) => ({ callDate: date, visitDate: date, ...call });
  const his = { engineerId: ravi, productId: oven, pincode: "411007", route: "Aundh" };
  await addCalls([
    ...days
      .filter((date) => isoWeekday(date) !== 2)
      .flatMap((date) => [on(date, his), on(date, his), on(date, his)]),
    ...days.map((date, at) =>
      on(date, { engineerId: tara, productId: tv, route: at % 3 ? "Baner" : "baner " }),
    ),
    on(
      days.find((date) => isoWeekday(date) === 2),
      { ...his, pincode: "411099", productId: tv },
    ),
    ...Array(9).fill(on(day(-90), { ...his, pincode: "411001" })),
    ...Array(9).fill(on(day(-1), { ...his, pincode: "411002", deletedAt: new Date() })),
    on(day(-1), { ...his, engineerId: newcomer }),
  ]);
  const offers = await learnCoverage(admin, {});
  expect(offers.map(({ coverage }) => coverage)).toEqual([
    { ...ANY, pincodes: ["411007"], productIds: [oven], dailyCapacity: 3, weeklyOff: [2] },
    { ...ANY, routes: ["Baner"], productIds: [tv], dailyCapacity: 1 },
  ]);
  await save(tara, { dailyCapacity: 4 });
  expect(await adoptCoverage(admin, { offers })).toEqual([ravi]);
  expect((await getCoverage(admin, { engineerId: tara })).dailyCapacity).toBe(4);
  await removeCoverage(admin, { engineerId: tara });
  expect((await api(admin, "POST v1/coverage/learnt")).body.data).toMatchObject([{ routes: ["Baner"] }]);
  expect((await api(admin, "GET v1/coverage/learnt")).body.data).toEqual([]);
  expect((await api(admin, "GET v1/coverage/gaps")).body.data).toMatchObject([
    { pincode: "411001", open: 9, recent: 0 },
    { pincode: "411099", product: null, open: 1 },
  ]);
});

test("work is a gap exactly when no engineer's coverage takes it", () => {
  const random = new Random(1);
  const some = (items) => items.filter(() => random.chance(0.4));
  const [pincodes, routes, ids] = [
    ["411001", "411002"],
    ["Baner", "baner ", "Aundh"],
    [1, 2, 3],
  ];
  for (let round = 0; round < 500; round++) {
    const crew = ids.map(() => ({
      active: true,
      coverage: {
        ...ANY,
        pincodes: some(pincodes),
        routes: some(routes),
        productIds: some(ids),
        brandIds: some(ids),
      },
    }));
    const area = { pincode: random.pick([...pincodes, null]), route: random.pick([...routes, null]) };
    const work = { ...area, productId: random.pick(ids), brandId: random.pick(ids), open: 1, recent: 1 };
    expect(findGaps(crew, [work]).length === 0).toBe(
      crew.some(({ coverage }) => uncovered(coverage, work).length === 0),
    );
  }
});

test("pincodes survive any separator and a spreadsheet's grouping, or are refused", () => {
  const random = new Random(2);
  for (let round = 0; round < 300; round++) {
    const pincodes = Array.from({ length: random.between(1, 5) }, (_, at) => `${at + 1}${random.digits(4)}7`);
    const texts = [" ", ",", ", ", ";", "\r\n", "\t", " / ", "|", " and ", ""].map((gap) =>
      pincodes.join(gap),
    );
    const grouped = ["en-US", "en-IN"].map((locale) => BigInt(pincodes.join("")).toLocaleString(locale));
    for (const text of [...texts, ...grouped]) expect(readPincodes(text), text).toEqual({ pincodes });
  }
  expect(readPincodes("411 007, 411009 to 411010.").pincodes).toEqual(["411007", "411009", "411010"]);
  for (const text of [
    "411,007,411,014,411,000",
    "4.11E+11",
    "411007-411014",
    "411007/14",
    "011007",
    "411001 to 911001",
  ])
    expect(readPincodes(text), text).toHaveProperty("fault");
});

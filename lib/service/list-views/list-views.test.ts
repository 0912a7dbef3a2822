import "@/lib/listeners";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { calls } from "@/db/schema/calls";
import { visits } from "@/db/schema/visits";
import { createCall } from "@/lib/service/calls/create-call";
import { listCalls } from "@/lib/service/calls/list-calls";
import { listRoutes } from "@/lib/service/calls/routes";
import { SORTS } from "@/lib/service/calls/sorts";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { addDays } from "@/lib/values/day";
import { Random } from "@/lib/values/random";
import { latestVisits } from "./latest-visits";
import { rememberColumns } from "./remember-columns";
import { addressOn, movingRange } from "./view-query";
import { addView, changeView, deleteView, MOST_VIEWS, myViews } from "./views";

withDatabase();
let admin;
beforeEach(async () => {
  admin = await anActor("admin");
});
afterEach(() => vi.useRealTimers());

const viewsOf = async (actor) => (await myViews(actor, {})).views;
const add = async (values) => createCall(admin, { values: await callValues(values), allowRepeat: true });
const numbers = async (filter) =>
  (await listCalls(admin, { filter })).calls.map((call) => call.callNumber).sort();

describe("views", () => {
  test("are private, even from a team leader with the admin's id", async () => {
    const leader = await anActor("teamLeader");
    expect(leader.id).toBe(admin.id);
    const { id } = await addView(admin, { name: " Late   calls", query: "overdue=true" });
    await addView(leader, { name: "Late calls", query: "notClosed=true" });
    expect((await refusalOf(changeView(leader, { id, name: "Mine" }))).kind).toBe("notFound");
    await deleteView(leader, { id });
    expect(await viewsOf(admin)).toEqual([{ id, name: "Late calls", query: "overdue=true" }]);
  });

  test("are saved once, renamed, updated and deleted", async () => {
    const view = { name: "Late", query: "overdue=true" };
    const { id } = (await addView.once(admin, view, "key")).data;
    expect((await addView.once(admin, view, "key")).repeated).toBe(true);
    expect((await refusalOf(addView(admin, { ...view, name: "LATE" }))).fields.name).toMatch(/already/);
    await changeView(admin, { id, name: "Urgent", query: "dueSoon=true" });
    await changeView(admin, { id, name: "Soon" });
    expect(await viewsOf(admin)).toEqual([{ id, name: "Soon", query: "dueSoon=true" }]);
    await deleteView(admin, { id });
    expect((await refusalOf(changeView(admin, { id, name: "Late" }))).message).toMatch(/deleted/);
    for (let count = 0; count < MOST_VIEWS; count++) await addView(admin, { ...view, name: `View ${count}` });
    expect((await refusalOf(addView(admin, view))).kind).toBe("conflict");
  });

  test("follow a merge, and only for that value", async () => {
    const [gone, kept] = [(await anActor("engineer")).id, (await anActor("engineer")).id];
    await addView(admin, { name: "A", query: `engineerId=${gone}&collectedById=${gone}&brandId=${gone}` });
    await addView(admin, { name: "B", query: `engineerId=${gone}0` });
    await mergeMaster(admin, { kind: "engineer", id: gone, intoId: kept });
    expect((await viewsOf(admin)).map(({ query }) => query)).toEqual([
      `engineerId=${kept}&collectedById=${kept}&brandId=${gone}`,
      `engineerId=${gone}0`,
    ]);
  });

  test("keep their meaning on another day", () => {
    function later(from, to, savedOn, openedOn) {
      const moving = movingRange(from, to, savedOn);
      const query = new URLSearchParams({ callFrom: moving.from ?? "", callTo: moving.to ?? "" });
      return [...addressOn(openedOn, String(query)).values()].map((day) => day || null);
    }
    expect(later("2026-01-31", "2026-01-31", "2026-01-31", "2026-02-01")).toEqual([
      "2026-02-01",
      "2026-02-01",
    ]);
    expect(later("2026-01-01", "2026-01-31", "2026-01-20", "2026-02-03")).toEqual([
      "2026-02-01",
      "2026-02-28",
    ]);
    expect(later(null, "2026-01-19", "2026-01-20", "2026-02-03")).toEqual([null, "2026-02-02"]);
    expect(String(addressOn("2026-02-03", "search=Today&gdTo=2026-01-05"))).toBe(
      "search=Today&gdTo=2026-01-05",
    );
    const random = new Random(3);
    for (let round = 0; round < 300; round++) {
      const today = addDays("2026-01-01", random.between(0, 365));
      const from = addDays(today, random.between(-9, 3));
      const to = addDays(from, random.between(0, 7));
      expect(later(from, to, today, today)).toEqual([from, to]);
    }
  });
});

test("each person's columns are remembered until they are reset", async () => {
  await rememberColumns(admin, { columns: ["age"] });
  await rememberColumns(admin, { columns: ["due", "mobile", "due"] });
  expect(await myViews(admin, {})).toEqual({ usual: "columns=customer,mobile,due", views: [] });
  expect((await myViews(await anActor("admin"), {})).usual).toBeNull();
  await rememberColumns(admin, { columns: null });
  expect((await myViews(admin, {})).usual).toBeNull();
});

test("the Visit column reads a call's latest visit", async () => {
  const [{ id }, without] = [await add({}), await add({})];
  await (await testDb()).insert(visits).values([
    { callId: id, slot: "09:00-11:00", outcome: "notHome" },
    { callId: id, slot: "15:00-17:00", onTheWayAt: new Date() },
  ]);
  expect(await latestVisits(admin, { callIds: [id, without.id] })).toEqual({
    [id]: { slot: "15:00-17:00", state: "onTheWay" },
  });
});

test("a route matches whole, whatever its case and spaces, and is offered once", async () => {
  const routes = ["Salt Lake", "Salt Lake", "salt   LAKE", "Salt Lake East", "100%", "100 Feet", null];
  for (const [index, route] of routes.entries()) await add({ callNumber: `R${index}`, route });
  expect(await numbers({ route: " SALT  lake " })).toEqual(["R0", "R1", "R2"]);
  expect(await numbers({ route: "100%" })).toEqual(["R4"]);
  expect((await listRoutes(admin, {})).sort()).toEqual(["100 Feet", "100%", "Salt Lake", "Salt Lake East"]);
});

test("due soon and past due keep open calls, and together keep both", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-03-02T06:00:00Z") });
  for (const time of ["05:59", "06:00", "10:00", "10:01"])
    await add({ callNumber: time, dueAt: `2026-03-02T${time}:00Z` });
  await add({ dueAt: "2026-03-02T07:00:00Z", jobStatusId: await masterId("jobStatus", "Closed") });
  expect(await numbers({ overdue: true })).toEqual(["05:59"]);
  expect(await numbers({ dueSoon: true })).toEqual(["06:00", "10:00"]);
  expect(await numbers({ dueSoon: true, overdue: true })).toEqual(["05:59", "06:00", "10:00"]);
});

test("every sort runs across the pages, with empty values last and no call twice", async () => {
  const random = new Random(5);
  const base = await callValues({ callNumber: null });
  const closedId = await masterId("jobStatus", "Closed");
  const engineers = [
    await anActor("engineer", { name: "Zaid" }),
    await anActor("engineer", { name: "amit" }),
  ];
  const brands = [base.brandId, await masterId("brand", "daikin")];
  const products = [base.productId, await masterId("product", "chimney")];
  const day = () => addDays("2026-03-01", random.between(0, 4));
  const rows = Array.from({ length: 40 }, () => ({
    ...base,
    ...(random.chance(0.4) ? { closed: true, jobStatusId: closedId } : { closed: false }),
    customerName: random.pick(["asha", "Bimal", "chandra"]),
    route: random.pick(["north", "South", null]),
    pincode: random.pick(["700016", "411028", null]),
    brandId: random.pick(brands),
    productId: random.pick(products),
    engineerId: random.pick([...engineers, { id: null }]).id,
    callDate: day(),
    visitDate: random.pick([day(), null]),
    dueAt: random.pick([`${day()}T10:00:00Z`, null]),
  }));
  await (await testDb()).insert(calls).values(rows);
  const values = ({ names, closed, ...call }) => ({
    ...call,
    due: closed ? null : call.dueAt,
    age: closed ? null : String(40 - Number(call.callDate.slice(8))),
    visit: call.visitDate,
    customer: call.customerName,
    brand: names.brandId,
    product: names.productId,
    engineer: names.engineerId,
    status: names.jobStatusId,
  });
  for (const sort of SORTS) {
    const found = [];
    for (const page of [1, 2, 3]) found.push(...(await listCalls(admin, { sort, page, pageSize: 15 })).calls);
    const shown = found.map((call) => values(call)[sort.replace("-", "")]?.toLowerCase() ?? null);
    const rising = shown.filter(Boolean).sort();
    const empty = shown.filter((value) => !value);
    expect(shown, sort).toEqual([...(sort.startsWith("-") ? rising.reverse() : rising), ...empty]);
    expect(new Set(rising).size, sort).toBeGreaterThan(1);
    expect(new Set(found.map(({ id }) => id)).size).toBe(40);
  }
});

import { beforeEach, describe, expect, test } from "vitest";
import { connection } from "@/db/client";
import { withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { Random } from "@/lib/values/random";
import { deleteCall } from "./bin";
import { createCall } from "./create-call";
import { findCalls, RECENT_CALLS } from "./find-calls";
import { getCall } from "./get-call";
import { listCalls } from "./list-calls";
import { MAX_WORDS } from "./search";

withDatabase();
let admin;
beforeEach(async () => {
  admin = await anActor("admin");
});

const add = async (callNumber, values = {}, actor = admin) =>
  createCall(actor, { values: await callValues({ callNumber, ...values }), allowRepeat: true });
const numbers = async (filter, actor = admin, rest = {}) =>
  (await listCalls(actor, { filter, ...rest })).calls.map((call) => call.callNumber);

test("an admin sees open calls first, then by GD date with the call date standing in", async () => {
  const jobStatusId = await masterId("jobStatus", "Closed");
  await add("closed-late", { jobStatusId, callDate: "2026-01-01", gdDate: "2026-03-09" });
  await add("closed-no-gd", {
    jobStatusId: await masterId("jobStatus", "Cancelled"),
    callDate: "2026-03-05",
  });
  await add("closed-early", { jobStatusId, callDate: "2026-02-01", gdDate: "2026-02-02" });
  await add("open-old", { callDate: "2026-01-01" });
  await add("open-first", { callDate: "2026-02-01" });
  await add("open-second", { callDate: "2026-02-01" });
  expect(await numbers({})).toEqual([
    "open-second",
    "open-first",
    "open-old",
    "closed-late",
    "closed-no-gd",
    "closed-early",
  ]);
});

test("a team leader sees open calls by earliest visit, then closed ones by latest", async () => {
  const jobStatusId = await masterId("jobStatus", "Closed");
  await add("closed-early", { jobStatusId, visitDate: "2026-03-02" });
  await add("closed-late", { jobStatusId, visitDate: "2026-03-09" });
  await add("open-soon", { visitDate: "2026-03-03" });
  await add("open-undated");
  await add("open-later", { visitDate: "2026-03-20" });
  expect(await numbers({}, await anActor("teamLeader"))).toEqual([
    "open-soon",
    "open-later",
    "open-undated",
    "closed-late",
    "closed-early",
  ]);
});

test("pages of alike calls neither repeat nor drop a row", async () => {
  for (const number of "abcde") await add(number);
  const pages = [];
  for (const page of [1, 2, 3, 4]) pages.push(await numbers({}, admin, { page, pageSize: 2 }));
  expect(pages).toEqual([["e", "d"], ["c", "b"], ["a"], []]);
  expect(await listCalls(admin, { pageSize: 2 })).toMatchObject({ total: 5, totalPages: 3 });
});

test("filters combine, and the badges count all calls whatever is filtered", async () => {
  const leader = await anActor("teamLeader");
  const engineerId = (await anActor("engineer")).id;
  const lg = await masterId("brand", "LG");
  await add("a", { engineerId, commissionOw: "0", followUpDate: "2026-05-01", visitDate: "2026-03-02" });
  await add("b", { brandId: lg, collected: "500", actualReceive: "450", callDate: "2026-02-28" }, leader);
  const cancelled = await masterId("jobStatus", "Cancelled");
  await add("c", { jobStatusId: cancelled, gdDate: "2026-03-31", collected: "500", actualReceive: "450" });
  await deleteCall(admin, await add("binned", { collected: "1", actualReceive: "2" }));

  expect(await numbers({ noEngineer: true })).toEqual(["b", "c"]);
  expect(await numbers({ followUp: true })).toEqual(["a"]);
  // The team leader's 450 is a code.
  expect(await numbers({ mismatched: true })).toEqual(["c"]);
  expect(await numbers({ notClosed: true })).toEqual(["a", "b"]);
  expect(await numbers({ noCommissionOw: true })).toEqual(["b", "c"]);
  expect(await numbers({ notClosed: true, noEngineer: true, brandId: lg })).toEqual(["b"]);
  expect(await numbers({ teamLeaderId: leader.id })).toEqual(["b"]);
  expect(await numbers({ engineerId })).toEqual(["a"]);
  expect(await numbers({ callFrom: "2026-02-01", callTo: "2026-02-28" })).toEqual(["b"]);
  expect(await numbers({ gdFrom: "2026-03-31", gdTo: "2026-03-31" })).toEqual(["c"]);
  expect(await numbers({ visitTo: "2026-03-02" })).toEqual(["a"]);
  expect(await numbers({ inBin: true })).toEqual(["binned"]);
  expect(await listCalls(admin, { filter: { followUp: true } })).toMatchObject({
    total: 1,
    badges: { noEngineer: 2, mismatched: 1 },
  });
  expect((await refusalOf(listCalls(leader, { filter: { inBin: true } }))).kind).toBe("forbidden");
});

test("Amount Missmatched compares amounts, and ignores closure codes and empty fields", async () => {
  const equal = ["125000", "1,25,000", "₹125,000.00", "Rs. 1,25,000/-", "HC-4471", "1,2,5", null];
  for (const actualReceive of equal)
    await add(`same ${actualReceive}`, { collected: "125000", actualReceive });
  await add("nothing collected", { actualReceive: "100" });
  await add("short", { collected: "12500.50", actualReceive: "12,500" });
  await add("zero", { collected: "100", actualReceive: "0" });
  expect(await numbers({ mismatched: true })).toEqual(["zero", "short"]);
});

describe("search", () => {
  beforeEach(async () => {
    await add("VT-26001", { contactNumber: "9000000001", customerName: "Asha 100% Roy" });
    await add("LG_77", {
      contactNumber: "9123400002",
      whatsappNumber: "8111122222",
      customerName: "सुनीता शर्मा",
    });
    await add("LGX77", { contactNumber: "7000000003", indoorSerial: "4551A0092", outdoorSerial: "ÉCO\\9" });
  });

  test.each([
    ["vt-26", ["VT-26001"]],
    ["+91 90000 00001", ["VT-26001"]],
    ["+91 91234", ["LG_77"]],
    ["09123400002", ["LG_77"]],
    ["111222", ["LG_77"]],
    ["शर्मा", ["LG_77"]],
    ["a009", ["LGX77"]],
    ["éco\\", ["LGX77"]],
    ["%", ["VT-26001"]],
    ["G_7", ["LG_77"]],
    ["'; drop table calls --", []],
    ["vt-26001\r\nLGX77\n\nLG", ["LGX77", "VT-26001"]],
    ["+91 91234 00002\nunknown", ["LG_77"]],
  ])("%j", async (search, expected) => {
    expect(await numbers({ search })).toEqual(expected);
    expect(await numbers({ number: search })).toEqual(expected);
  });

  const LONG_ADDRESS = Array.from({ length: MAX_WORDS + 1 }, (_, at) => `w${at}x`);
  const addGuptas = async () => {
    const place = { address: "12 Park Street,\nFlat 3B", route: "Central", pincode: "700016" };
    await add("M", { customerName: "Mohan Lal Gupta", contactNumber: "9830012345", ...place });
    await add("R", { customerName: "Rina Gupta", contactNumber: "9830054321", address: "৫ লেক রোড" });
    await add("W", { customerName: "Wasim", contactNumber: "9830099999", address: LONG_ADDRESS.join(" ") });
  };

  test("finds words in any order and in the place too, which `number` does not", async () => {
    await addGuptas();
    const cases = {
      M: [
        ...["Gupta Mohan", "Mohan Gupta", "Park Street", "700016", "gupta, park street", "mohan 700016"],
        ...["centr 3b", "gupta;\tMOH", "mohan +91 98300 12345", "+919830012345 lal", "mohan ".repeat(99)],
      ],
      R: ["রোড rina লেক"],
      LG_77: ["शर्मा सुनीता"],
      "VT-26001": ["roy %"],
      W: [LONG_ADDRESS.join(" "), LONG_ADDRESS.slice(1).reverse().join(" ")],
      "": ["rina park", "mohan _", "centr%l", "central700016", LONG_ADDRESS.toReversed().join(" ")],
    };
    for (const [expected, searches] of Object.entries(cases)) {
      for (const search of searches) {
        expect((await numbers({ search })).join(), search).toBe(expected);
        expect(await numbers({ number: search }), search).toEqual([]);
      }
    }
    expect(await numbers({ search: "," })).toEqual(["M"]);
  });

  test("any piece of a name is found, whatever it holds", async () => {
    const random = new Random(16);
    const bits = ["+91", "+91 ", " ", ",", ";", "%", "_", "\\", "-", "(", "0", "98300", "É", "a", "শা"];
    for (let round = 0; round < 12; round++) {
      const customerName = `x${Array.from({ length: 40 }, () => random.pick(bits)).join("")}x`;
      const { id } = await add(`P${round}`, { customerName });
      const stored = (await getCall(admin, { id })).customerName;
      for (let piece = 0; piece < 5; piece++) {
        const from = random.between(0, stored.length - 4);
        const search = stored.slice(from, from + random.between(3, 40));
        expect(await numbers({ search }), search).toContain(`P${round}`);
      }
    }
  });

  const best = async (search) => {
    const { calls, more, recentOnly } = await findCalls(admin, { search });
    return { numbers: calls.map((call) => call.callNumber), more, recentOnly };
  };

  test("the best few are a whole number, then open calls, then the newest, and none from the bin", async () => {
    const jobStatusId = await masterId("jobStatus", "Cancelled");
    await add("Q-7", { jobStatusId, callDate: "2026-01-01", contactNumber: "9830012345" });
    await add("Q-71", { jobStatusId, callDate: "2026-03-01", whatsappNumber: "9830012345" });
    await add("Q-72", { callDate: "2026-02-02" });
    await add("Q-73", { callDate: "2026-02-01" });
    await deleteCall(admin, { id: (await add("Q-74")).id });
    expect(await best("q-7")).toEqual({
      numbers: ["Q-7", "Q-72", "Q-73", "Q-71"],
      more: false,
      recentOnly: false,
    });
    expect((await best("+91 98300 12345")).numbers).toEqual(["Q-7", "Q-71"]);
    expect((await best("q-74")).numbers).toEqual([]);
  });

  test("the best few reach old calls, unless the words are too short for the index", async () => {
    const jobStatusId = await masterId("jobStatus", "Cancelled");
    await add("OLD", { jobStatusId, customerName: "Om Qureshi" });
    const { db } = await connection();
    await db.execute(`insert into calls (call_number, call_date, customer_name, contact_number, brand_id, product_id,
        warranty_id, service_type_id, job_status_id, closed)
      select 'N' || n, call_date, 'Nila', 8000000000 + n, brand_id, product_id, warranty_id, service_type_id,
        job_status_id, closed from calls, generate_series(1, ${RECENT_CALLS}) n where call_number = 'OLD'`);
    expect(await best("qureshi om")).toEqual({ numbers: ["OLD"], more: false, recentOnly: false });
    expect(await best("qu")).toEqual({ numbers: [], more: false, recentOnly: true });
    expect(await best("ni")).toMatchObject({ numbers: { length: 7 }, more: true, recentOnly: false });
  });
});

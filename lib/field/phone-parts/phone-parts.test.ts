import { beforeEach, expect, test } from "vitest";
import { myJobs } from "@/lib/field/engineer-jobs/my-jobs";
import { phoneCatalogue } from "@/lib/field/engineer-jobs/phone-catalogue";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { updatePart } from "@/lib/stock/catalogue/save-part";
import { withDatabase } from "@/lib/testing/database";
import { aPhone, askPart, dropPart, fitPart, step, unfitPart, work } from "@/lib/testing/phone";
import { masterId } from "@/lib/testing/records";
import { aStore } from "@/lib/testing/stock";
import { partsIn, searchable, searchParts } from "./search-parts";
import { partErrors } from "./typed-parts";
import { bagOf, linesOf } from "./with-unsent-parts";

withDatabase();

let store, admin, ravi;
beforeEach(async () => {
  store = await aStore();
  ({ admin, ravi } = store);
});

const list = () => myJobs(ravi, {});

test("a centre with no part in use sends nothing of stock, unless he still has some", async () => {
  const call = await store.job();
  const motor = await store.part();
  await updatePart(admin, { id: motor.id, active: false });
  expect(JSON.stringify(await list())).not.toMatch(/"stock"|"lines"/);
  await work(ravi, call, fitPart(motor));
  expect((await list()).stock).toMatchObject({ stamp: null, carried: [{ quantity: -1 }] });
});

test("the stamp follows the catalogue and not the stock, and no price reaches the phone", async () => {
  const motor = await store.part({ returnable: true, price: 98765, cost: 87654 });
  const stamps = new Set();
  const note = async () => stamps.add((await list()).stock.stamp).size;
  await note();
  await work(ravi, await store.job(), fitPart(motor));
  expect(await note()).toBe(1);
  await store.part();
  expect(await note()).toBe(2);
  await updatePart(admin, { id: motor.id, name: "Blower" });
  expect(await note()).toBe(3);
  await mergeMaster(admin, { kind: "brand", id: store.brandId, intoId: await masterId("brand", "Tata") });
  expect(await note()).toBe(4);
  const catalogue = await phoneCatalogue(ravi, {});
  expect(catalogue.stamp).toBe([...stamps].at(-1));
  expect(JSON.stringify([catalogue, await list()])).not.toMatch(/98765\.|87654\.|"price"|"cost"/);
});

test("search takes words in any order and codes without dashes, with the job's brand first", async () => {
  await store.part({ code: "LG-1", name: "Fan motor A", brandId: await masterId("brand", "LG") });
  await store.part({ code: "X-1", name: "Fan motor B", brandId: null });
  await store.part({ code: "V-1", name: "Fan motor C" });
  await store.part({ code: "V-2", name: "पंखा" });
  await updatePart(admin, { id: (await store.part()).id, active: false });
  const parts = searchable(partsIn(await phoneCatalogue(ravi, {})));
  const find = (text) => searchParts(parts, text, "Voltas").map(({ code }) => code);
  expect(["motor FAN", "lg1", "पंखा", "belt"].map(find)).toEqual([
    ["V-1", "X-1", "LG-1"],
    ["LG-1"],
    ["V-2"],
    [],
  ]);
});

test("an earlier visit shows what was fitted beside what was typed", async () => {
  const gas = await store.part({ name: "R32", unit: "kg" });
  const first = await store.job({ contactNumber: "9830012345", parts: "Tape" });
  await work(ravi, first, fitPart(gas, 0.75), step("done"));
  const again = await work(ravi, await store.job({ contactNumber: "9830012345" }));
  expect(again.earlierVisits).toMatchObject([{ parts: "Tape\nR32 × 0.75 kg" }]);
});

test("what the phone shows before sending is what the office then has", async () => {
  const [motor, gas] = [
    await store.part({ returnable: true }),
    await store.part({ name: "R32", unit: "kg" }),
  ];
  const call = await store.job();
  await store.move("receive", motor, 3);
  await store.move("issue", motor, 3, { callId: call.id });
  const phone = await aPhone(ravi);
  const returnable = (deed) => ({ ...deed, returnable: true });
  phone.enter(call, [fitPart(motor), unfitPart(motor), fitPart(motor, 2)].map(returnable));
  phone.enter(call, [fitPart(gas, 0.3), step("needsPart"), askPart(gas), step("planned")]);
  phone.enter(call, [step("needsPart"), askPart(motor), askPart({ id: null, name: "Belt" })]);
  phone.enter(call, [dropPart(phone.events.at(-2).key)]);
  const shown = (jobs, queue) => ({
    lines: linesOf(jobs, queue, jobs.jobs[0]).map(({ part, words, quantity, state }) => [
      part?.id,
      words,
      quantity,
      state,
    ]),
    carried: bagOf(jobs, queue).carried.map(({ part, quantity }) => [part.id, quantity]),
    defectives: bagOf(jobs, queue).defectives,
  });
  const before = shown(phone.list, phone.events);
  expect(before.defectives).toHaveLength(2);
  expect(shown((await phone.send()).list, [])).toEqual(before);
});

test.each([
  ["pcs", "२", undefined],
  ["pcs", "1.5", "Type a whole number, such as 1"],
  ["kg", ".75", undefined],
  ["kg", "", "Type how much, such as 2 or 0.75"],
  ["kg", "1,5", "Type how much, such as 2 or 0.75"],
])("in %s, the quantity %j", (unit, quantity, error) => {
  const typed = { asked: [{ key: "a", part: { unit }, quantity }] };
  expect(partErrors([], typed, { mayAsk: true })["part a"]).toBe(error);
});

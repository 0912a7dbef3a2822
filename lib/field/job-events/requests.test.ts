import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { decideLateWork } from "@/lib/field/late-work/decide-late-work";
import { listLateWork } from "@/lib/field/late-work/list-late-work";
import { deleteCall, eraseCall } from "@/lib/service/calls/bin";
import { updateCall } from "@/lib/service/calls/update-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { deletePart, updatePart } from "@/lib/stock/catalogue/save-part";
import { orderLines } from "@/lib/stock/lines/order";
import { listCallParts } from "@/lib/stock/store/call-parts";
import { withDatabase } from "@/lib/testing/database";
import { ageBy, aPhone, askPart, at, dropPart, photo, step, work } from "@/lib/testing/phone";
import { anActor, masterId } from "@/lib/testing/records";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { aStore } from "@/lib/testing/stock";
import { inDays } from "@/lib/testing/visits";

withDatabase();

let store, admin, ravi, motor, call;
afterEach(() => vi.unstubAllEnvs());
beforeEach(async () => {
  vi.stubEnv("DATA_DIR", scratchFolder());
  vi.stubEnv("UPLOADTHING_TOKEN", "");
  store = await aStore();
  ({ admin, ravi } = store);
  motor = await store.part({ returnable: true });
  call = await store.job();
});

const late = () => listLateWork(admin, {});
const edit = (changes) => updateCall(admin, { id: call.id, changes });
const reassign = async () => edit({ engineerId: (await anActor("engineer")).id });
const cancel = async () => edit({ jobStatusId: await masterId("jobStatus", "Cancelled") });
const bin = () => deleteCall(admin, { id: call.id });
const lines = async () => (await listCallParts(admin, { callId: call.id })).lines;
const BELT = { id: null, name: "পাখার বেল্ট" };

test("requests sent twice are raised once, on their day, with their photo", async () => {
  await ageBy(2);
  const phone = await aPhone(ravi, at(-1, "09:00"));
  phone.enter(call, [step("needsPart"), askPart(motor, 2), askPart(BELT)], at(-1, "18:00"));
  const picture = await photo(ravi);
  phone.enter(call, [{ ...picture, request: phone.events[2].key }]);
  await phone.send();
  expect((await phone.send()).setbacks).toEqual([]);
  expect(await lines()).toMatchObject([
    { part: { id: motor.id }, quantity: 2, state: "requested", askedByName: ravi.name, day: inDays(-1) },
    { part: null, words: BELT.name, photoId: picture.fileId },
  ]);
  expect(await store.statusOf(call)).toBe("Part Pending");
  expect(await late()).toEqual([]);
});

test("taking the step back withdraws its requests, but not an earlier step's", async () => {
  const before = await store.statusOf(call);
  const asked = await work(ravi, call, step("needsPart"), askPart(motor));
  expect(asked).toMatchObject({ visit: { ownStepAt: expect.any(String) }, lines: [{ withStep: true }] });
  await work(ravi, call, step("planned"));
  expect([await store.statusOf(call), await store.linesOf(call)]).toEqual([before, ["cancelled"]]);

  await work(
    ravi,
    call,
    step("needsPart"),
    askPart(motor),
    step("reached"),
    step("needsPart"),
    askPart(BELT),
  );
  await work(ravi, call, step("planned"));
  expect(await store.linesOf(call)).toEqual(["cancelled", "requested", "cancelled"]);
});

test("he takes back his own request by its key or its id, until it is ordered", async () => {
  const phone = (await aPhone(ravi)).enter(call, [
    step("needsPart"),
    askPart(motor),
    askPart(BELT),
    askPart(motor),
  ]);
  await phone.enter(call, [dropPart(phone.events[1].key)]).send();
  const offices = await store.ask(call, motor);
  const [, belt, ordered] = await lines();
  await orderLines(admin, { ids: [ordered.id] });
  await work(ravi, call, dropPart(belt.id), dropPart(ordered.id), dropPart(offices.id));
  expect(await store.linesOf(call)).toEqual(["cancelled", "cancelled", "ordered", "requested"]);
  expect((await late())[0].lines.map(({ reason }) => reason)).toEqual(["edited", "edited"]);
});

test("taking his step back tells the office of what it has ordered meanwhile", async () => {
  await work(ravi, call, step("needsPart"), askPart(motor));
  const phone = (await aPhone(ravi)).enter(call, [step("planned")]);
  await orderLines(admin, { ids: (await lines()).map(({ id }) => id) });
  await phone.send();
  expect(await store.linesOf(call)).toEqual(["ordered"]);
  expect((await late())[0].lines).toMatchObject([{ deed: { kind: "dropPart", name: "Fan motor" } }]);
});

test("a call does not wait for a part that the office issued before his request arrived", async () => {
  const phone = (await aPhone(ravi)).enter(call, [step("needsPart"), askPart(motor)]);
  for (const kind of ["receive", "issue"]) await store.move(kind, motor, 1, { callId: call.id });
  await phone.send();
  expect([await store.linesOf(call), await store.statusOf(call)]).toEqual([["issued"], "Engineer Assigned"]);
});

test("a request that he phoned in is not doubled, and one that he had seen is another", async () => {
  const phone = (await aPhone(ravi)).enter(call, [step("needsPart"), askPart(motor, 3), askPart(BELT)]);
  await store.ask(call, motor, 2);
  await phone.send();
  expect((await lines()).map(({ quantity }) => quantity)).toEqual([2, 1, 1]);
  const gas = await store.part({ name: "Gas" });
  await store.ask(call, gas);
  await work(ravi, call, askPart(gas));
  expect(await lines()).toHaveLength(5);
});

test("a part that is gone or switched off, or a fraction of a piece, is asked for in words", async () => {
  const [gone, off] = [await store.part({ name: "Gone" }), await store.part({ name: "Off" })];
  const phone = (await aPhone(ravi)).enter(call, [askPart(gone), askPart(off), askPart(motor, 0.5)]);
  await deletePart(admin, { id: gone.id });
  await updatePart(admin, { id: off.id, active: false });
  await phone.send();
  expect((await lines()).map(({ part, words, quantity }) => [part, words, quantity])).toEqual([
    [null, "Gone", 1],
    [null, "Off", 1],
    [null, "Fan motor", 0.5],
  ]);
});

test("on a reassigned call it waits, and taking his report raises it with its photo", async () => {
  const phone = (await aPhone(ravi)).enter(call, [step("needsPart"), askPart(BELT), askPart(motor)]);
  const picture = await photo(ravi);
  phone.enter(call, [{ ...picture, request: phone.events[1].key }, dropPart(phone.events[2].key)]);
  await reassign();
  await phone.send();
  expect(await lines()).toEqual([]);
  await decideLateWork(admin, { id: (await late())[0].id, decision: "report" });
  expect(await lines()).toMatchObject([{ words: BELT.name, state: "requested", photoId: picture.fileId }]);
  expect(await store.statusOf(call)).toBe("Part Pending");
});

test.each([
  ["cancelled", cancel],
  ["inBin", bin],
  ["erased", () => bin().then(() => eraseCall(admin, { id: call.id }))],
])("on a call that is %s, a card names the part", async (reason, change) => {
  const phone = (await aPhone(ravi)).enter(call, [askPart(motor)]);
  await change();
  await phone.send();
  expect(await late()).toMatchObject([
    { decisions: ["leave"], lines: [{ reason, deed: { name: "Fan motor" } }] },
  ]);
});

test("it does not undo a new booking, and goes with its step when he takes that back", async () => {
  const phone = (await aPhone(ravi)).enter(call, [step("needsPart"), askPart(motor)]);
  await edit({ visitDate: inDays(2) });
  await phone.send();
  expect((await late())[0].lines.map(({ reason }) => reason)).toEqual(["rebooked", "rebooked"]);
  await phone.enter(call, [step("planned")]).send();
  expect([await late(), await lines()]).toEqual([[], []]);
});

test("after a merge, the request that he made under his other name is still his", async () => {
  const [{ id }] = (await work(ravi, call, step("needsPart"), askPart(motor))).lines;
  const heir = await anActor("engineer");
  await mergeMaster(admin, { kind: "engineer", id: ravi.id, intoId: heir.id });
  await work(heir, call, dropPart(id));
  expect(await store.linesOf(call)).toEqual(["cancelled"]);
});

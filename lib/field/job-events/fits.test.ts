import { beforeEach, expect, test } from "vitest";
import { deliverEvents } from "@/lib/field/engineer-jobs/deliver-events";
import { listLateWork } from "@/lib/field/late-work/list-late-work";
import { deleteCall } from "@/lib/service/calls/bin";
import { updateCall } from "@/lib/service/calls/update-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { deletePart, updatePart } from "@/lib/stock/catalogue/save-part";
import { takeDefectives } from "@/lib/stock/defectives/change-defectives";
import { withDatabase } from "@/lib/testing/database";
import { ageBy, aPhone, at, fitPart, step, unfitPart, work } from "@/lib/testing/phone";
import { anActor, masterId } from "@/lib/testing/records";
import { aStore } from "@/lib/testing/stock";
import { inDays } from "@/lib/testing/visits";

withDatabase();

let store, admin, ravi, motor, call;
beforeEach(async () => {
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
const cardLines = async () => (await late()).flatMap(({ lines }) => lines);

async function issue(quantity, more = {}) {
  await store.move("receive", motor, quantity);
  await store.move("issue", motor, quantity, { engineerId: ravi.id, ...more });
}

test("a fit sent twice counts once, on its day, and that day only can he take it back", async () => {
  await issue(2, { callId: call.id });
  await ageBy(2);
  const phone = (await aPhone(ravi, at(-1, "09:00"))).enter(
    call,
    [fitPart(motor), step("done")],
    at(-1, "18:00"),
  );
  await phone.send();
  await phone.send();
  expect(await store.stockOf(motor)).toEqual({ store: 0, [ravi.id]: 1 });
  expect(await store.defectivesOf(call)).toMatchObject([{ fittedOn: inDays(-1) }]);
  expect(await store.now(call)).toMatchObject({ closed: true, partAmount: "450.00" });
  expect(await late()).toEqual([]);
  await work(ravi, call, unfitPart(motor));
  expect(await cardLines()).toMatchObject([{ reason: "edited", counted: false }]);
});

test("it is not refused for stock, for a part switched off, or after his own finish", async () => {
  await updatePart(admin, { id: motor.id, active: false });
  await work(ravi, call, step("done"), fitPart(motor));
  expect([await store.stockOf(motor), await late()]).toEqual([{ store: 0, [ravi.id]: -1 }, []]);
});

test.each([
  ["reassigned", reassign],
  ["cancelled", cancel],
  ["inBin", bin],
])("on a call that is %s, it counts and the office is told", async (reason, change) => {
  await issue(1, { callId: call.id });
  const phone = (await aPhone(ravi)).enter(call, [fitPart(motor)]);
  await change();
  await phone.send();
  expect([await store.stockOf(motor), await store.linesOf(call)]).toEqual([{ store: 0 }, ["fitted"]]);
  expect(await cardLines()).toMatchObject([{ reason, counted: true }]);
});

test.each([
  [[2], 3],
  [[3], 2],
  [[2, 1], 2],
])("the office has recorded 2 unseen, so his %j leave him %i of 5", async (quantities, left) => {
  await issue(5);
  const phone = (await aPhone(ravi)).enter(
    call,
    quantities.map((quantity) => fitPart(motor, quantity)),
  );
  await store.move("fit", motor, 2, { callId: call.id });
  const { list } = await phone.send();
  expect(await store.stockOf(motor)).toEqual({ store: 0, [ravi.id]: left });
  expect(await cardLines()).toMatchObject([{ reason: "alike", counted: false, deed: { quantity: 2 } }]);
  expect(list.withOffice).toMatchObject([{ reason: "edited" }]);
});

test("two fits of his own, or one beside the office's that he had seen, all count", async () => {
  await store.move("fit", motor, 1, { callId: call.id });
  await work(ravi, call, fitPart(motor), fitPart(motor));
  expect([await store.stockOf(motor), await late()]).toEqual([{ store: 0, [ravi.id]: -3 }, []]);
});

test("what the ledger cannot hold waits on a card, until he takes it back", async () => {
  const gone = await store.part({ name: "Gone" });
  const phone = (await aPhone(ravi)).enter(call, [fitPart(gone), fitPart(motor, 0.5)]);
  await deletePart(admin, { id: gone.id });
  expect((await phone.send()).setbacks).toEqual([]);
  expect(await cardLines()).toMatchObject([{ counted: false }, { counted: false, deed: { quantity: 0.5 } }]);
  await work(ravi, call, unfitPart(motor, 0.5));
  expect(await cardLines()).toMatchObject([{ deed: { name: "Gone" } }]);
});

test("taking a fit back returns the part to him, unless the store has its defective", async () => {
  await issue(1, { callId: call.id });
  await work(ravi, call, fitPart(motor), unfitPart(motor), unfitPart(motor));
  expect([await store.linesOf(call), await store.defectivesOf(call), await late()]).toEqual([
    ["issued"],
    [],
    [],
  ]);
  await work(ravi, call, fitPart(motor));
  await takeDefectives(admin, { ids: (await store.defectivesOf(call)).map(({ id }) => id) });
  await work(ravi, call, unfitPart(motor));
  expect(await store.linesOf(call)).toEqual(["fitted"]);
  expect(await cardLines()).toMatchObject([{ reason: "edited", counted: false }]);
});

test("his Take back never reverses a fit that the office recorded, but tells the office", async () => {
  await issue(1, { callId: call.id });
  const phone = (await aPhone(ravi)).enter(call, [fitPart(motor), unfitPart(motor)]);
  await store.move("fit", motor, 1, { callId: call.id });
  await phone.send();
  expect([await store.linesOf(call), (await store.now(call)).partAmount]).toEqual([["fitted"], "450.00"]);
  expect((await cardLines()).at(-1)).toMatchObject({ deed: { kind: "unfitPart" }, counted: false });
});

test("a fit entered before a merge comes out of the joined bag", async () => {
  await issue(2);
  const { events } = (await aPhone(ravi)).enter(call, [fitPart(motor)]);
  const heir = await anActor("engineer");
  await mergeMaster(admin, { kind: "engineer", id: ravi.id, intoId: heir.id });
  await deliverEvents(heir, { sentAt: Date.now(), events });
  expect([await store.stockOf(motor), await late()]).toEqual([{ store: 0, [heir.id]: 1 }, []]);
});

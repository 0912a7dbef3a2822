import { beforeEach, expect, test } from "vitest";
import { api } from "@/lib/testing/api";
import { withDatabase } from "@/lib/testing/database";
import { anActor } from "@/lib/testing/records";
import { aCall } from "@/lib/testing/visits";

withDatabase();

let admin;
let engineerId;
let callId;
beforeEach(async () => {
  admin = await anActor("admin");
  engineerId = String((await anActor("engineer")).id);
  callId = String((await aCall(admin, { engineerId })).id);
});

const post = (path, body) => api(admin, `POST v1/${path}`, { key: crypto.randomUUID(), ...body });
const posted = async (path, body) => (await post(path, body)).body.data;
const get = async (path) => (await api(admin, `GET ${path}`)).body.data;

test("a part is added, received, issued once however often that is sent, and fitted", async () => {
  const fields = { code: "R32", name: "R32 gas", brand: "voltas", hsn: "38276100", gstRate: 18, price: 1200 };
  const added = await api(admin, "POST v1/parts", fields);
  const partId = added.body.data.id;
  expect([added.status, typeof partId]).toEqual([201, "string"]);
  expect(added.body.data).toMatchObject({ ...fields, brand: "Voltas", price: "1200.00" });
  expect((await api(admin, "POST v1/parts", fields)).status).toBe(409);
  expect(await get(`v1/stock?partId=${partId}`)).toEqual([
    { partId, engineerId: null, quantity: 0, brandOwned: 0 },
  ]);

  const move = (kind, quantity, more) => post("stock/movements", { kind, partId, quantity, ...more });
  await move("receive", 2.5);
  const issues = await Promise.all([1, 2, 3].map(() => move("issue", 1, { key: 7, engineerId })));
  expect(issues.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  expect((await move("issue", 2, { engineerId })).status).toBe(409);
  expect((await move("fit", 1.25, { callId })).body.data).toMatchObject({
    partId,
    engineerId,
    callId,
    flagged: true,
  });
  expect(await get(`v1/stock?partId=${partId}`)).toMatchObject([
    { engineerId: null, quantity: 1.5 },
    { engineerId, quantity: -0.25 },
  ]);
  expect((await get(`calldetails/get/${callId}`)).partamount).toBe("1500.00");

  const counted = await posted("stock/counts", { partId, engineerId, counted: 0, reason: "Bought locally" });
  await post(`stock/movements/${counted.id}/reverse`);
  expect((await get(`v1/parts/${partId}/movements`)).map(({ quantity }) => quantity)).toEqual([
    -0.25, 0.25, 1.25, 1, 2.5,
  ]);
  expect([await get("v1/parts?search=r32"), await get("v1/parts?page=2")]).toMatchObject([
    [{ id: partId }],
    [],
  ]);
});

test.each([
  ["parts", { code: "A", name: "A", brand: "Nobody" }, "brand"],
  ["parts", { code: "A", name: "A", gstRate: 180 }, "gstRate"],
  ["parts", { code: "A", name: "A", hsn: "84A" }, "hsn"],
  ["parts", { code: "A", name: "A", price: -1 }, "price"],
  ["stock/movements", { kind: "receive", quantity: 0 }, "quantity"],
  ["stock/movements", { kind: "receive", quantity: -1 }, "quantity"],
  ["stock/movements", { kind: "receive", quantity: "1,500" }, "quantity"],
  ["stock/movements", { kind: "receive", quantity: 0.0001 }, "quantity"],
  ["stock/movements", { kind: "issue", quantity: 1 }, "engineerId"],
  ["stock/movements", { kind: "fit", quantity: 1 }, "callId"],
  ["stock/movements", { kind: "adjust", quantity: 1 }, "kind"],
])("%s refuses %j on its field", async (path, body, field) => {
  const { id: partId } = await posted("parts", { code: "P", name: "Relay" });
  const { status, body: reply } = await post(path, { partId, ...body });
  expect([status, Object.keys(reply.error)]).toEqual([400, [field]]);
});

test("a script follows a request to the brand's debit", async () => {
  const { id: partId } = await posted("parts", {
    code: "PCB",
    name: "Control board",
    returnable: true,
    cost: 900,
  });
  const { id } = await posted(`calls/${callId}/parts`, { words: "The main board" });
  await api(admin, `PUT v1/part-lines/${id}`, { partId, quantity: 1 });
  await post("part-lines/orders", { ids: [id], orderNumber: 4471, expectedDay: "2026-04-09" });
  expect((await get("v1/part-lines")).awaited).toMatchObject([{ id, callId, partId, orderNumber: "4471" }]);
  for (const kind of ["receive", "issue", "fit"])
    await post("stock/movements", { kind, partId, quantity: 1, callId });
  expect(await get(`v1/calls/${callId}/parts`)).toMatchObject([{ id, state: "fitted", engineerId }]);

  const ids = (await get("v1/defectives?brand=Voltas")).map((each) => each.id);
  await post("defectives/hand-ins", { ids });
  const challan = await posted("challans", { ids, carrier: "Van" });
  await post("defectives/outcomes", { ids, outcome: "debited", amount: 750 });
  expect(await get(`v1/challans/${challan.id}`)).toMatchObject({
    number: "DC-0001",
    defectives: [{ partId, callId, state: "debited", value: "900.00", debit: "750.00" }],
  });
});

import { beforeEach, expect, test } from "vitest";
import { sellContract } from "@/lib/care/contracts/sell-contract";
import { today } from "@/lib/platform/settings/today";
import { createCall } from "@/lib/service/calls/create-call";
import { api } from "@/lib/testing/api";
import { aBillingDesk } from "@/lib/testing/billing";
import { saleValues } from "@/lib/testing/contracts";
import { withDatabase } from "@/lib/testing/database";
import { anActor, callValues } from "@/lib/testing/records";

withDatabase();

let admin;
let engineerId;
let id;
beforeEach(async () => {
  admin = await anActor("admin");
  engineerId = String((await anActor("engineer")).id);
  id = (await createCall(admin, { values: await callValues({ engineerId }) })).id;
});

const post = (path, body) => api(admin, `POST v1/${path}`, { key: crypto.randomUUID(), ...body });
const pay = (body) => post(`calls/${id}/payments`, { amount: 500, method: "cash", ...body });
const get = async (path) => (await api(admin, `GET ${path}`)).body.data;

test("a key sent many times at once records one payment", async () => {
  const replies = await Promise.all([1, 2, 3, 4].map(() => pay({ key: 7, engineerId, reference: "0042" })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 201]);
  for (const { body } of [...replies, await pay({ key: 7, amount: 900 })]) {
    expect(body.data).toMatchObject({
      id: replies[0].body.data.id,
      amount: "500.00",
      reference: "0042",
      day: today(),
    });
  }
  expect(await get("v1/cash")).toEqual([{ engineerId, holds: "500.00", toConfirm: "0.00" }]);
  expect((await get(`calldetails/get/${id}`)).receivefromEngineer).toBe("500.00");
});

test.each([
  [{ key: undefined }, "key"],
  [{ amount: 0 }, "amount"],
  [{ amount: "-5" }, "amount"],
  [{ amount: "5k" }, "amount"],
  [{ method: "cheque" }, "method"],
  [{ engineerId: "999999" }, "engineerId"],
  [{ day: "2999-01-01" }, "day"],
])("%j is refused on its field", async (body, field) => {
  const { status, body: reply } = await pay(body);
  expect([status, Object.keys(reply.error)]).toEqual([400, [field]]);
});

test("a script confirms, hands in, refunds and reverses, and the day book adds up", async () => {
  await pay({ engineerId });
  const upi = (await pay({ engineerId, method: "upi", amount: "1200.50" })).body.data;
  const slip = (await pay({ amount: 70 })).body.data;
  await pay({ amount: 300 });
  expect(await get("v1/payments/to-confirm")).toEqual([upi]);
  expect((await post(`payments/${upi.id}/check`, { verdict: "confirmed" })).body.data.state).toBe(
    "confirmed",
  );
  expect((await post(`payments/${slip.id}/reverse`)).status).toBe(201);
  expect((await post(`payments/${slip.id}/reverse`)).status).toBe(409);
  expect((await post(`calls/${id}/refunds`, { amount: 100, method: "cash" })).body.data.amount).toBe(
    "-100.00",
  );

  const [{ callId, holds }] = await get(`v1/cash/calls?engineerId=${engineerId}`);
  const handIn = (amount) =>
    post("cash/hand-ins", { engineerId, lines: [{ callId, amount, method: "cash" }] });
  expect([(await handIn(501)).status, (await handIn(holds)).status]).toEqual([409, 201]);
  expect(await get(`v1/calls/${id}/payments`)).toHaveLength(5);
  expect(await get("v1/cash/day-book")).toMatchObject({
    total: { cash: "700.00", upi: "1200.50", collected: "1900.50", handedIn: "500.00", drawer: "700.00" },
    drawer: { counter: "300.00", handedIn: "500.00", refunds: "-100.00" },
  });
});

test("a contract's money is listed beside the calls', and is handed in and billed", async () => {
  const contractId = String((await sellContract(admin, await saleValues({ visits: 0 }))).id);
  const on = (what, body) => post(`contracts/${contractId}/${what}`, body);
  for (const method of ["cash", "upi"]) await on("payments", { amount: 1200, method, engineerId });
  expect((await on("refunds", { amount: 5, method: "upi", engineerId })).status).toBe(400);
  expect(await get(`v1/contracts/${contractId}/payments`)).toMatchObject(
    Array(2).fill({ callId: null, contractId }),
  );
  for (const path of ["cash/calls", "payments/to-confirm"]) {
    const { body } = await api(admin, `GET v1/${path}?engineerId=${engineerId}`);
    expect(body).toMatchObject({ data: [], contracts: [{ contractId }] });
  }
  const handIn = (owner) =>
    post("cash/hand-ins", { engineerId, lines: [{ ...owner, amount: 1200, method: "cash" }] });
  expect([(await handIn({})).status, (await handIn({ contractId, callId: id })).status]).toEqual([400, 400]);
  expect((await handIn({ contractId })).body.data).toEqual({ calls: 0, contracts: 1, amount: "1200.00" });

  await aBillingDesk({}, admin);
  const replies = [await on("invoice", { key: 1 }), await on("invoice", { key: 1 }), await on("invoice")];
  expect(replies.map(({ status }) => status)).toEqual([201, 200, 409]);
  expect(replies[0].body.data).toMatchObject({ contractId, state: "paid", total: "2400.00" });
  expect(await get("v1/contract-dues")).toEqual([]);
});

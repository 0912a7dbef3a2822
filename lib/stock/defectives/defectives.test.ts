import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { updatePart } from "@/lib/stock/catalogue/save-part";
import { reverseMovement } from "@/lib/stock/store/reverse";
import { aBillingDesk, SELLER } from "@/lib/testing/billing";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, masterId, refusalOf } from "@/lib/testing/records";
import { aStore } from "@/lib/testing/stock";
import { inDays } from "@/lib/testing/visits";
import { cancelChallan, createChallan, viewChallan } from "./challans";
import { settleDefectives, takeDefectiveBack, takeDefectives } from "./change-defectives";
import { listDefectives, setReturnDays, summariseOwed } from "./list-defectives";

withDatabase();

/** So many of a returnable part, fitted on one call. */
async function owing(pieces, values = {}) {
  const store = await aStore();
  const [motor, call] = [await store.part({ returnable: true, ...values }), await store.job()];
  const fit = await store.move("fit", motor, pieces, { callId: call.id });
  const states = async () => (await store.defectivesOf(call)).map(({ state }) => state);
  return { ...store, motor, call, fit, states, ids: (await store.defectivesOf(call)).map(({ id }) => id) };
}

test("each piece goes its own way, and each answer can be taken back", async () => {
  const { admin, ids, states } = await owing(3);
  const [first, second, third] = ids;
  await takeDefectives(admin, { ids: [first, second] });
  expect((await refusalOf(createChallan(admin, { ids }))).message).toContain("now marked with the engineer");
  await createChallan(admin, { ids: [first, second] });
  await settleDefectives(admin, { ids: [first], outcome: "acknowledged" });
  const debited = await settleDefectives(admin, { ids: [second, third], outcome: "debited", note: "DN-4" });
  expect(debited.map(({ debit }) => debit)).toEqual(["300.00", "300.00"]);
  expect([await states(), await summariseOwed(admin, {})]).toEqual([
    ["acknowledged", "debited", "debited"],
    [],
  ]);
  expect(await listDefectives(admin, { show: "settled" })).toHaveLength(3);

  for (const id of [second, third]) await takeDefectiveBack(admin, { id, from: "debited" });
  expect(await states()).toEqual(["acknowledged", "sent", "withEngineer"]);
  expect(
    (await refusalOf(settleDefectives(admin, { ids: [third], outcome: "waived" }))).fields,
  ).toHaveProperty("note");
});

test("what is owed goes by each brand's deadline, at the cost of its day or else the price", async () => {
  const { admin, brandId, motor, part, job, move, fit, ids } = await owing(2);
  await updatePart(admin, { id: motor.id, cost: 999 });
  const late = await move("fit", await part({ returnable: true, cost: 0, brandId: null }), 1, {
    callId: (await job()).id,
  });
  await (await testDb()).execute(
    sql`update stock_movements set day = day - case id when ${late.id} then 11 when ${fit.id} then 10 end`,
  );
  await takeDefectives(admin, { ids });
  await createChallan(admin, { ids: ids.slice(1) });
  expect(await summariseOwed(admin, {})).toMatchObject([
    { returnDays: 30, inTime: { count: 2, value: "750.00" } },
  ]);

  await setReturnDays(admin, { brandId, days: 10 });
  const one = (value) => ({ count: 1, value });
  expect(await summariseOwed(admin, {})).toEqual([
    {
      ...{ brandId, brand: "Voltas", returnDays: 10, oldest: inDays(-11) },
      ...{ overdue: one("450.00"), soon: one("300.00"), sent: one("300.00") },
      ...{ inTime: { count: 0, value: "0.00" }, total: { count: 3, value: "1050.00" } },
    },
  ]);
});

test("a challan keeps the address and GSTIN of its time, or takes the first that come", async () => {
  const { admin, ids } = await owing(2);
  await takeDefectives(admin, { ids });
  expect((await createChallan(admin, { ids: [ids[0]] })).sender).toBeNull();
  await aBillingDesk({}, admin);
  await aBillingDesk({ address: "2 New Road" }, admin);
  await createChallan(admin, { ids: [ids[1]] });
  await aBillingDesk({ address: "3 Later Road" }, admin);
  const senderOf = async (id) => (await viewChallan(admin, { id })).sender;
  expect([await senderOf(1), await senderOf(2)]).toEqual(
    [SELLER.address, "2 New Road"].map((address) => ({
      legalName: "Cool Care",
      address,
      gstin: SELLER.gstin,
    })),
  );
});

test("challans take numbers in turn, go to one brand, and keep their items once cancelled", async () => {
  const { admin, ids, fit, states, part, job, move, defectivesOf, motor } = await owing(3);
  const call = await job();
  await move("fit", await part({ returnable: true, brandId: await masterId("brand", "LG") }), 1, {
    callId: call.id,
  });
  const [{ id: others }] = await defectivesOf(call);
  await takeDefectives(admin, { ids: [...ids, others] });
  expect((await refusalOf(createChallan(admin, { ids: [ids[0], others] }))).message).toContain("one brand");

  const tries = await Promise.allSettled(
    [ids[0], ids[0], ids[1]].map((id) => createChallan(admin, { ids: [id] })),
  );
  expect(tries.flatMap(({ value }) => value?.id ?? []).sort()).toEqual([1, 2]);
  expect((await refusalOf(reverseMovement(admin, fit))).message).toContain("marked sent");
  for (const id of [1, 1, 2]) await cancelChallan(admin, { id });
  await updatePart(admin, { id: motor.id, name: "Renamed" });
  expect(await viewChallan(admin, { id: 1 })).toMatchObject({
    cancelledByName: admin.name,
    items: [{ name: "Fan motor" }],
  });
  expect(await states()).toEqual(["inStore", "inStore", "inStore"]);

  const { id } = await createChallan(admin, { ids });
  await settleDefectives(admin, { ids: [ids[0]], outcome: "acknowledged" });
  expect([id, (await refusalOf(cancelChallan(admin, { id }))).kind]).toEqual([3, "conflict"]);
});

test("a storekeeper without the accounts duty sees no value, though his challan and debit keep it", async () => {
  const { admin, ids } = await owing(1);
  const keeper = await anActor("teamLeader", { duties: ["store"] });
  const seen = [
    await takeDefectives(keeper, { ids }),
    await createChallan(keeper, { ids }),
    await summariseOwed(keeper, {}),
  ];
  expect((await refusalOf(settleDefectives(keeper, { ids, outcome: "debited", amount: 1 }))).kind).toBe(
    "forbidden",
  );
  seen.push(await settleDefectives(keeper, { ids, outcome: "debited" }));
  expect(JSON.stringify(seen)).not.toContain("300.00");
  expect(await viewChallan(admin, { id: 1 })).toMatchObject({
    items: [{ value: "300.00" }],
    defectives: [{ debit: "300.00" }],
  });
});

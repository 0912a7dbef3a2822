import { eq } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { calls } from "@/db/schema/calls";
import { finishingRules } from "@/db/schema/phones";
import { deleteMaster } from "@/lib/directory/masters/delete-master";
import { createCall } from "@/lib/service/calls/create-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { api } from "@/lib/testing/api";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { listFinishingRules } from "./list-rules";
import { requirementsOfCall } from "./of-call";
import { addFinishingRule, changeFinishingRule, removeFinishingRule } from "./save-rule";

withDatabase();

const NONE = { serial: false, photo: false, code: false, signature: false };

let admin;
const add = async (input) => (await addFinishingRule(admin, input)).rule;
const rules = () => listFinishingRules(admin, {});

beforeEach(async () => {
  admin = await anActor("admin");
  await (await testDb()).delete(finishingRules);
});

async function requiredOf(values) {
  const { id } = await createCall(admin, { values: await callValues(values) });
  const db = await testDb();
  return (await db.select({ all: requirementsOfCall() }).from(calls).where(eq(calls.id, id)))[0].all;
}

test("a call requires nothing at first, and then all that its matching rules do", async () => {
  const brandId = await masterId("brand", "LG");
  const serviceTypeId = await masterId("serviceType", "Installation");
  expect(await requiredOf({ brandId, serviceTypeId })).toEqual([]);
  await add({ signature: true });
  await add({ brandId, code: true });
  await add({ brandId, serviceTypeId, serial: true });
  expect(await requiredOf({ brandId, serviceTypeId })).toEqual(["serial", "code", "signature"]);
  expect(await requiredOf({ brandId })).toEqual(["code", "signature"]);
  expect(await requiredOf({ serviceTypeId })).toEqual(["signature"]);
});

test("admins who add one rule at once get one, with all their ticks", async () => {
  const added = await Promise.all(
    ["serial", "photo", "photo", "code"].map((name) => addFinishingRule(admin, { ...NONE, [name]: true })),
  );
  expect(added.filter(({ isNew }) => isNew)).toHaveLength(1);
  expect(await rules()).toMatchObject([{ serial: true, photo: true, code: true, signature: false }]);
});

test("a change keeps a colleague's tick, and a late repeat of the add does not undo it", async () => {
  const send = () => addFinishingRule.once(admin, { serial: true }, "key-1");
  const { id } = (await send()).data.rule;
  await Promise.all(
    [{ photo: true }, { serial: false }, {}].map((ticks) => changeFinishingRule(admin, { id, ...ticks })),
  );
  await send();
  expect(await rules()).toMatchObject([{ ...NONE, photo: true }]);
});

test("a removed rule can be removed again, and a stale tick does not bring it back", async () => {
  const { id } = await add({ serial: true });
  expect(await removeFinishingRule(admin, { id })).toEqual({ removed: true });
  expect(await removeFinishingRule(admin, { id })).toEqual({ removed: false });
  expect((await refusalOf(changeFinishingRule(admin, { id, photo: true }))).kind).toBe("notFound");
  expect(await rules()).toEqual([]);
});

test.each(["brand", "serviceType"])(
  "a rule holds back its %s's delete, and a merge joins two",
  async (kind) => {
    const [id, intoId] = [await masterId(kind, "Goes"), await masterId(kind, "Stays")];
    const stale = await add({ [`${kind}Id`]: id, serial: true });
    await add({ [`${kind}Id`]: intoId, photo: true });
    await add({ code: true });
    expect((await refusalOf(deleteMaster(admin, { kind, id }))).message).toContain("1 finishing rule");

    await mergeMaster(admin, { kind, id, intoId });
    await removeFinishingRule(admin, stale);
    expect(await rules()).toMatchObject([
      { ...NONE, [kind]: null, code: true },
      { ...NONE, [kind]: "Stays", serial: true, photo: true },
    ]);
    expect((await refusalOf(add({ [`${kind}Id`]: id, serial: true }))).fields).toHaveProperty(`${kind}Id`);
  },
);

test("the API names masters, and never takes an unknown one for Any", async () => {
  await masterId("brand", "LG");
  const post = (body) => api(admin, "POST v1/finishing-rules", body);
  const { status, body } = await post({ brand: "lg", serial: true });
  expect([status, body.data]).toMatchObject([201, { ...NONE, brand: "LG", serviceType: null, serial: true }]);
  expect((await post({ brand: "LG", photo: true })).status).toBe(200);
  expect(await post({ brand: "Nobody", photo: true })).toMatchObject({
    status: 400,
    body: { error: { brand: expect.stringContaining("does not exist") } },
  });
  expect((await post({ brand: "LG" })).status).toBe(400);

  const path = `v1/finishing-rules/${body.data.id}`;
  await api(admin, `PUT ${path}`, { serial: false });
  expect((await api(admin, "GET v1/finishing-rules")).body.data).toMatchObject([{ ...NONE, photo: true }]);
  expect((await api(admin, `DELETE ${path}`)).body.data).toEqual({ removed: true });
});

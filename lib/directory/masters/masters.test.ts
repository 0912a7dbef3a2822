import { eq, getTableName, sql } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { engineers } from "@/db/schema/masters";
import { actorFromCredential } from "@/lib/directory/accounts/credentials";
import { verifyPassword } from "@/lib/directory/accounts/passwords";
import { deleteCall } from "@/lib/service/calls/bin";
import { createCall } from "@/lib/service/calls/create-call";
import { viewCall } from "@/lib/service/calls/get-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { onPostgres, testDb, withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { createMaster } from "./create-master";
import { deleteMaster } from "./delete-master";
import { createEngineer, updateEngineer } from "./engineers";
import { listMasterPage, listMasters, viewMaster } from "./list-masters";
import { MASTER_KINDS } from "./master";
import { referringColumns, storedName } from "./references";
import { MASTER_TABLES } from "./tables";
import { updateMaster } from "./update-master";

withDatabase();

let admin: Awaited<ReturnType<typeof anActor>>;
beforeEach(async () => {
  admin = await anActor("admin");
});

const addCall = async (values) => createCall(admin, { values: await callValues(values) });
const storedCalls = async () => (await testDb()).select().from(calls).orderBy(calls.id);
const brandNames = async () =>
  Object.fromEntries(
    (await listMasters(admin, { kind: "brand" })).map((each) => [each.name, each.formerNames]),
  );

test("a name belongs to one value, through renames and reuse", async () => {
  const kind = "brand";
  const { id } = await createMaster(admin, { kind, name: " Tata " });
  await updateMaster(admin, { kind, id, name: "Voltas" });
  await updateMaster(admin, { kind, id, name: "VOLTAS" });
  await updateMaster(admin, { kind, id, name: "Voltas Beko" });
  expect(await brandNames()).toEqual({ "Voltas Beko": ["Tata", "VOLTAS"] });

  const other = await createMaster(admin, { kind, name: "tata" });
  await updateMaster(admin, { kind, id, name: "Voltas" });
  expect(await brandNames()).toEqual({ tata: [], Voltas: ["Voltas Beko"] });
  const taken = await refusalOf(updateMaster(admin, { kind, id: other.id, name: "voltas" }));
  expect(taken).toMatchObject({ kind: "conflict", fields: { name: "This name already exists" } });
});

test("pages by name, and searches former names with % as an ordinary character", async () => {
  const kind = "brand";
  for (let number = 10; number < 21; number++) await masterId(kind, `Brand ${number}`);
  const id = await masterId(kind, "Zenith", { formerNames: ["100% Cool"] });
  await addCall({ brandId: id });
  expect(await listMasterPage(admin, { kind, page: 9 })).toMatchObject({ page: 2, total: 13 });
  expect(await listMasterPage(admin, { kind, show: id })).toMatchObject({ page: 2 });
  expect((await listMasterPage(admin, { kind, search: "0%" })).rows).toMatchObject([{ id, calls: 1 }]);
});

test("Part Pending cannot be deleted while calls hold it, even from the bin", async () => {
  const status = { kind: "jobStatus", id: await masterId("jobStatus", "Part Pending") } as const;
  await addCall({ jobStatusId: status.id });
  await deleteCall(admin, await addCall({ jobStatusId: status.id }));
  expect((await refusalOf(deleteMaster(admin, status))).message).toMatch(
    /^Part Pending is on 2 calls \(1 in the bin\), so it cannot be deleted\. Disable/,
  );
  await updateMaster(admin, { ...status, active: false, closesCall: true });
  expect(await viewMaster(admin, status)).toMatchObject({ active: false, calls: 1, inBin: 1 });
  expect(await storedCalls()).toMatchObject([{ closed: true }, { closed: true }]);
});

test("the statuses that have behaviour survive a delete and a merge, under any name", async () => {
  const kind = "jobStatus";
  const id = await masterId(kind, "Engineer Assigned");
  const other = await masterId(kind, "Allotted");
  await updateMaster(admin, { kind, id, name: "On the way" });
  expect((await refusalOf(deleteMaster(admin, { kind, id }))).kind).toBe("conflict");
  expect((await refusalOf(mergeMaster(admin, { kind, id, intoId: other }))).kind).toBe("conflict");
  await mergeMaster(admin, { kind, id: other, intoId: id });
  expect(await viewMaster(admin, { kind, id })).toMatchObject({ meaning: "assigned" });
});

test("a merge moves calls and names, and shows in each call's history", async () => {
  const kind = "jobStatus";
  const id = await masterId(kind, "Done", { formerNames: ["Dun"] });
  const intoId = await masterId(kind, "Closed");
  const call = await addCall({ jobStatusId: id, gdDate: "2026-03-02", tat: 1 });
  await deleteCall(admin, await addCall({ jobStatusId: id }));
  expect((await refusalOf(mergeMaster(admin, { kind, id, intoId: id }))).kind).toBe("invalid");
  expect((await refusalOf(mergeMaster(admin, { kind, id, intoId: 999_999 }))).kind).toBe("notFound");

  expect(await mergeMaster(admin, { kind, id, intoId })).toMatchObject({ calls: 1, inBin: 1 });
  expect(await storedCalls()).toMatchObject(Array(2).fill({ jobStatusId: intoId, closed: true }));
  expect((await viewMaster(admin, { kind, id: intoId })).formerNames).toEqual(["Done", "Dun"]);
  expect((await viewCall(admin, call)).history[0]).toMatchObject({
    actorName: admin.name,
    source: "merge",
    changes: [{ from: "Done", to: "Closed" }],
  });
});

test.runIf(onPostgres)("a save beside a merge is either moved or told to choose another", async () => {
  const [id, intoId] = [await masterId("brand", "Voltass"), await masterId("brand", "Voltas")];
  const inputs = [];
  for (let count = 0; count < 30; count++) inputs.push(await callValues({ brandId: id }));
  const save = (values) =>
    createCall(admin, { values }).then(
      () => "saved",
      (error) => error.problem?.kind,
    );
  const early = inputs.slice(0, 6).map(save);
  await Promise.race(early);
  const merge = mergeMaster(admin, { kind: "brand", id, intoId });
  const results = await Promise.all([...early, ...inputs.slice(6).map(save)]);
  await merge;
  const saved = results.filter((result) => result !== "invalid");
  expect(new Set(saved)).toEqual(new Set(["saved"]));
  expect((await storedCalls()).map(({ brandId }) => brandId)).toEqual(saved.map(() => intoId));
});

test.each(MASTER_KINDS)("delete and merge know every column that refers to a %s", async (kind) => {
  const inDatabase = await queryRows(
    await testDb(),
    sql`select conrelid::regclass || '.' || attname as name
      from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
      where confrelid = ${getTableName(MASTER_TABLES[kind].table)}::text::regclass and confdeltype <> 'c'`,
  );
  const known = referringColumns(kind).map((column) => `${getTableName(column.table)}.${storedName(column)}`);
  expect(known.sort()).toEqual(inDatabase.map(({ name }) => name).sort());
});

test("an engineer's sessions end with a new password, a disable or a merge, and not with other edits", async () => {
  const { id } = await createEngineer(admin, {
    name: "Ravi Das",
    phone: "9830012345",
    password: "Ravi@98#30",
  });
  const stored = async () => (await (await testDb()).select().from(engineers).where(eq(engineers.id, id)))[0];
  const endsSession = async (change) => {
    const session = { role: "engineer", id, credentialVersion: (await stored()).credentialVersion };
    await change();
    return (await actorFromCredential(session)).role === "guest";
  };
  const edit = (changes) => updateEngineer(admin, { id, ...changes });

  expect(await endsSession(() => edit({ city: "Howrah", password: " " }))).toBe(false);
  expect(await stored()).toMatchObject({ city: "Howrah", mustChangePassword: true });
  expect(await endsSession(() => edit({ password: " quiet compressor " }))).toBe(true);
  expect(await verifyPassword("quiet compressor", (await stored()).passwordHash)).toBe(true);
  expect(await stored()).toMatchObject({ city: "Howrah", mustChangePassword: false });
  expect(await endsSession(() => edit({ active: false }).then(() => edit({ active: true })))).toBe(true);

  await addCall({ engineerId: id });
  const { id: intoId } = await anActor("engineer");
  expect(await endsSession(() => mergeMaster(admin, { kind: "engineer", id, intoId }))).toBe(true);
  expect(await storedCalls()).toMatchObject([{ engineerId: intoId }]);
});

import { sql } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { queryRows } from "@/db/connection";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { api } from "@/lib/testing/api";
import { testDb, withDatabase } from "@/lib/testing/database";
import { csvOf, storedCalls } from "@/lib/testing/import-files";
import { anActor, masterId, refusalOf } from "@/lib/testing/records";
import { importFile } from "@/lib/transfer/imports/import-file";
import { createMaster } from "./create-master";
import { listMasterPage, listMasters } from "./list-masters";
import { nameKey } from "./spelling";
import { updateMaster } from "./update-master";

withDatabase();

const kind = "product";
const SPELLINGS = ["Split  AC", "split\tac", "Split\u00a0AC", "SPLIT \u202f AC"];

let admin: Awaited<ReturnType<typeof anActor>>;
beforeEach(async () => {
  admin = await anActor("admin");
});

const names = async () => (await listMasters(admin, { kind })).map(({ name }) => name);
const products = async () => (await storedCalls()).map(({ product }) => product);
const dump = (...spellings) =>
  csvOf(...spellings.map((Product, n) => ({ "Call Number": `A-${n}`, Product })));
const countThroughApi = async (name) =>
  (await api(admin, `GET calldetails/get?product=${encodeURIComponent(name)}`)).body.totalRecords;

test("the database and the code agree on which characters are spaces", async () => {
  const spaces = await queryRows(
    await testDb(),
    sql`select code from generate_series(1, 65535) code
      where case when code not between 55296 and 57343 then name_key('a' || chr(code) || ' b') = 'a b' end order by 1`,
  );
  const codes = Array.from({ length: 65_536 }, (_, code) => code);
  expect(spaces.map(({ code }) => code)).toEqual(
    codes.filter((code) => nameKey(`a${String.fromCharCode(code)} b`) === "a b"),
  );
});

test.each(SPELLINGS)("%j is no new name on the form or through the API", async (name) => {
  const created = await api(admin, "POST productsadd/create", { productname: "Split \t AC" });
  expect(created.body.newProduct.productname).toBe("Split AC");
  expect((await refusalOf(createMaster(admin, { kind, name }))).kind).toBe("conflict");
  const id = await masterId(kind, "Fridge");
  expect((await refusalOf(updateMaster(admin, { kind, id, name }))).kind).toBe("conflict");

  await masterId("brand", "Voltas");
  const { body } = await api(admin, "POST calldetails/create", {
    callDate: "2026-03-01",
    callNumber: "A-1",
    customerName: "Asha",
    contactNumber: "9000000001",
    brandName: "Voltas",
    productsName: name,
    warrantyTerms: "Out  of  Warranty",
    serviceType: "Service",
    jobStatus: "Open",
  });
  expect(body.data).toMatchObject({ productsName: "Split AC", warrantyTerms: "Out of Warranty" });
  expect(await countThroughApi(name)).toBe(1);
});

test("an import makes one value of every spelling, and knows each as a former name", async () => {
  expect((await importFile(admin, dump(...SPELLINGS))).createdMasters.product).toEqual(["Split AC"]);
  await updateMaster(admin, { kind, id: await masterId(kind, "Split AC"), name: "Inverter AC" });
  const { counts } = await importFile(admin, { ...dump(...SPELLINGS, "split   ac"), update: true });
  expect(counts).toMatchObject({ created: 1, updated: 0 });
  expect(await products()).toEqual(Array(5).fill("Inverter AC"));
});

test("an older name with a run of spaces answers to the plain one, and keeps it from others", async () => {
  const id = await masterId(kind, "Split  AC");
  await masterId(kind, "Cooler", { formerNames: ["Window\u00a0AC"] });
  await importFile(admin, dump("Split AC", "Window AC"));
  expect(await products()).toEqual(["Split  AC", "Cooler"]);
  expect(await countThroughApi("split ac")).toBe(1);
  expect((await listMasterPage(admin, { kind, search: "split ac" })).total).toBe(1);
  expect((await refusalOf(createMaster(admin, { kind, name: "Split AC" }))).kind).toBe("conflict");

  await createMaster(admin, { kind, name: "Window AC" });
  await updateMaster(admin, { kind, id, name: "Split  AC" });
  expect(await listMasters(admin, { kind })).toMatchObject(
    ["Cooler", "Split AC", "Window AC"].map((name) => ({ name, formerNames: [] })),
  );
});

test("two older names that differ only in their spaces each keep their calls, until they are merged", async () => {
  const [id, intoId] = [await masterId(kind, "Split  AC"), await masterId(kind, "Split AC")];
  const file = { ...dump("split  ac", "Split AC", "Split\tAC"), update: true };
  await importFile(admin, file);
  expect(await products()).toEqual(["Split  AC", "Split AC", "Split AC"]);
  expect([await countThroughApi("Split  AC"), await countThroughApi("Split\tAC")]).toEqual([1, 2]);
  const sentBack = { productname: "Split  AC", activeState: "Disable" };
  expect((await api(admin, `PUT productsadd/update/${id}`, sentBack)).body.data).toMatchObject(sentBack);

  await mergeMaster(admin, { kind, id, intoId });
  expect((await importFile(admin, file)).counts).toMatchObject({ duplicates: 3 });
  expect(await names()).toEqual(["Split AC"]);
});

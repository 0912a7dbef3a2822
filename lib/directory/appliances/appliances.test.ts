import { sql } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { sellContract } from "@/lib/care/contracts/sell-contract";
import { createCall } from "@/lib/service/calls/create-call";
import { viewCall } from "@/lib/service/calls/get-call";
import { saleValues } from "@/lib/testing/contracts";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId } from "@/lib/testing/records";
import { findCover } from "./find-cover";
import { listAppliances } from "./list-appliances";

withDatabase();

let leader;
beforeEach(async () => {
  leader = await anActor("teamLeader");
});

const mobile = "9000000001";
const add = async (values = {}) =>
  createCall(leader, { values: await callValues({ contactNumber: mobile, ...values }), allowRepeat: true });
const appliances = async (day = "2026-06-01") => (await listAppliances(leader, { mobile, day })).appliances;
const outline = async () => (await appliances()).map((each) => [each.indoorSerial, each.calls.length]);

test("a call without a serial joins the only appliance that it can be, and never glues two", async () => {
  await add({ indoorSerial: "SN-111", callDate: "2026-01-01" });
  await add({ indoorSerial: "NA", modelNumber: "M1", callDate: "2026-01-02" });
  await add({ outdoorSerial: "sn-111", callDate: "2026-01-03" });
  expect(await appliances()).toMatchObject([{ modelNumber: "M1", calls: { length: 3 } }]);
  await add({ indoorSerial: "SN-222", outdoorSerial: "OD-222", callDate: "2026-01-04" });
  await add({ callDate: "2026-01-05" });
  expect((await outline()).map(([, calls]) => calls).sort()).toEqual([1, 2, 2]);
  expect((await outline())[0]).toEqual([null, 2]);
});

test("cover is the contract's, else by purchase date and the product's months, else unknown", async () => {
  await add({ indoorSerial: "SN-111" });
  expect(await appliances()).toMatchObject([{ standing: null, warrantyId: null }]);
  await add({ purchaseDate: "2025-01-31", indoorSerial: "SN-111" });
  await (await testDb()).execute(sql`update products set warranty_months = 13`);
  const terms = async (day) => (await appliances(day))[0].warrantyId;
  expect(await terms("2026-02-28")).toBe(await masterId("warranty", "In Warranty"));
  expect(await terms("2026-03-01")).toBe(await masterId("warranty", "Out of Warranty"));
  await sellContract(leader, await saleValues({ mobile, serial: "SN-111", visits: 0 }));
  await sellContract(leader, await saleValues({ mobile, serial: "SN-222", visits: 0 }));
  expect(await terms("2026-04-01")).toBe(await masterId("warranty", "AMC"));
  expect((await outline()).sort()).toEqual([
    ["SN-111", 2],
    ["SN-222", 0],
  ]);
});

test("a dealer's mobile and a dummy offer no appliance", async () => {
  for (const n of [1, 2, 3, 4, 5, 6]) await add({ customerName: `Buyer ${n}`, indoorSerial: `SN-10${n}` });
  await add({ contactNumber: "9999999999" });
  for (const shared of [mobile, "9999999999"])
    expect(await listAppliances(leader, { mobile: shared })).toEqual({ appliances: [], shared: true });
});

test("a covered breakdown is recognised by mobile and product, or by serial alone", async () => {
  const sale = await saleValues({ mobile, serial: "SN-111", visits: 0, from: "2026-02-01" });
  const { id: contractId } = await sellContract(leader, sale);
  const { brandId, productId } = sale;
  const cover = (draft) => findCover(leader, { callDate: "2026-03-01", brandId, ...draft });
  expect(await cover({ contactNumber: mobile, productId })).toMatchObject({
    contractId,
    partsCovered: false,
  });
  expect(await cover({ outdoorSerial: "sn-111" })).toMatchObject({ contractId });
  expect(await cover({ contactNumber: mobile, productId, indoorSerial: "SN-222" })).toBeNull();
  expect(await cover({ contactNumber: mobile, productId, callDate: "2026-01-31" })).toBeNull();
  expect((await viewCall(leader, await add())).contract).toMatchObject({
    cover: { contractId },
    sellsContracts: false,
  });
});

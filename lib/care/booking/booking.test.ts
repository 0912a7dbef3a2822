import { eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { callRequests, customers, phoneConsents } from "@/db/schema/customers";
import { saveBusiness } from "@/lib/directory/business/business";
import { recordConsent } from "@/lib/directory/customers/consent";
import { deleteMaster } from "@/lib/directory/masters/delete-master";
import { updateMaster } from "@/lib/directory/masters/update-master";
import { GUEST } from "@/lib/platform/access/actor";
import { today } from "@/lib/platform/settings/today";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { previewMerge } from "@/lib/service/merges/preview-merge";
import { api } from "@/lib/testing/api";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, bookingValues, masterId, refusalOf } from "@/lib/testing/records";
import { addDays } from "@/lib/values/day";
import { bookService, getBookingChoices } from "./booking";

withDatabase();

const mobile = "9000000001";
const book = async (values) => bookService(GUEST, await bookingValues(values));
const rowsOf = async (table) => (await testDb()).select().from(table);

test("a form sent again makes one request, and a corrected one is not lost", async () => {
  const form = await bookingValues();
  const links = await Promise.all([bookService(GUEST, form), bookService(GUEST, form)]);
  for (let again = 0; again < 6; again++) links.push(await bookService(GUEST, form));
  expect(new Set(links).size).toBe(1);
  expect(await rowsOf(callRequests)).toMatchObject([{ status: "Pending" }]);

  expect(await bookService(GUEST, { ...form, address: "14 Lake Road" })).toBe(links[0]);
  expect(await rowsOf(callRequests)).toMatchObject([{ address: "14 Lake Road" }]);
  expect(await bookService(GUEST, { ...form, remarks: "The fridge too" })).not.toBe(links[0]);

  await (await testDb()).update(callRequests).set({ status: "Accepted" });
  expect(await bookService(GUEST, { ...form, address: "16 Lake Road" })).not.toBe(links[0]);
});

test("a stranger with the same details gets another link, and overwrites nothing", async () => {
  expect(await book({ mobile })).not.toBe(await book({ mobile }));
  const before = await rowsOf(customers);
  await book({ mobile, name: "Someone Else", address: "Elsewhere", area: "Far", pincode: "700 001" });
  expect(before).toHaveLength(1);
  expect(await rowsOf(customers)).toEqual(before);
});

test("only a ticked box agrees to offers, and it never reverses an opt-out", async () => {
  await book({});
  expect(await rowsOf(phoneConsents)).toEqual([]);
  await book({ mobile, wantsOffers: true });
  expect(await rowsOf(phoneConsents)).toMatchObject([{ state: "agreed" }]);
  await recordConsent(await anActor("admin"), { phone: mobile, state: "optedOut" });
  await book({ mobile, wantsOffers: true });
  expect(await rowsOf(phoneConsents)).toMatchObject([{ state: "optedOut" }]);
});

test("a deactivated customer is refused exactly as a mobile over its limit is", async () => {
  await saveBusiness(await anActor("admin"), { name: "Lakeside Cooling", phone: "9000000900" });
  for (let count = 0; count < 5; count++) await book({ mobile, clientAddress: `192.0.2.${count}` });
  const flooded = await refusalOf(book({ mobile }));
  expect(flooded.message).toMatch(/at most 5 .* call us on 9000000900/);

  await book({ mobile: "9000000002" });
  await (await testDb()).update(customers).set({ active: false }).where(eq(customers.mobile, "9000000002"));
  expect(await refusalOf(book({ mobile: "9000000002" }))).toEqual(flooded);
  expect(await rowsOf(callRequests)).toHaveLength(6);
});

test("a flood from one address is refused until its hour is over", async () => {
  await Promise.allSettled(Array.from({ length: 25 }, () => book({})));
  expect(await rowsOf(callRequests)).toHaveLength(20);
  expect((await refusalOf(book({}))).message).toBe("Too many attempts. Try again in 60 minutes.");
  await book({ clientAddress: "192.0.2.2" });
  await (await testDb()).execute(sql`update throttles set resets_at = now()`);
  await book({});
});

test("bad input is refused on its field", async () => {
  const retired = await masterId("serviceType", "Retired", { active: false });
  for (const [name, value] of [
    ["name", " "],
    ["mobile", "90000"],
    ["address", "a\0b"],
    ["pincode", "7000"],
    ["serviceTypeId", retired],
    ["preferredDate", addDays(today(), -1)],
    ["preferredDate", addDays(today(), 91)],
    ["remarks", "x".repeat(1001)],
  ]) {
    expect(Object.keys((await refusalOf(book({ [name]: value }))).fields)).toEqual([name]);
  }
  await book({ preferredDate: today() });
  expect(await rowsOf(callRequests)).toHaveLength(1);
});

test("a number that can be nobody's mobile is refused on its field", async () => {
  for (const number of [
    "0000000000",
    "9999999999",
    "+91 98765 43210",
    "9000000000",
    "1234567890",
    "3324001234",
  ]) {
    expect((await refusalOf(book({ mobile: number }))).fields).toEqual({
      mobile: expect.stringContaining("not a real mobile number"),
    });
  }
  await book({ mobile: "6000000001" });
  expect(await rowsOf(customers)).toMatchObject([{ mobile: "6000000001" }]);
});

test("a service that is switched off for customers is neither offered nor taken", async () => {
  const [kind, id] = ["serviceType", await masterId("serviceType", "Breakdown")];
  await updateMaster(await anActor("admin"), { kind, id, bookable: false });
  const { services } = await getBookingChoices(GUEST, {});
  expect(services.map(({ name }) => name)).toEqual(["Demo", "Installation", "Service"]);
  expect((await refusalOf(book({}))).fields).toEqual({
    serviceTypeId: "This service is no longer offered. Choose another.",
  });
});

test("only active brands and appliances are offered, and a request outlives their merge or delete", async () => {
  const admin = await anActor("admin");
  const [brandId, intoId, productId] = [
    await masterId("brand", "Voltass"),
    await masterId("brand", "Voltas"),
    await masterId("product", "Cooler"),
  ];
  await book({ brandId, productId, preferredSlot: "09:00-11:00" });
  await updateMaster(admin, { kind: "product", id: productId, active: false });
  expect((await getBookingChoices(GUEST, {})).products).not.toContainEqual({ id: productId, name: "Cooler" });
  await expect(book({ productId })).rejects.toThrow("This appliance is no longer offered");

  const merge = { kind: "brand", id: brandId, intoId };
  await mergeMaster(admin, { ...merge, shown: await previewMerge(admin, merge) });
  await deleteMaster(admin, { kind: "product", id: productId });
  expect((await api(admin, "GET callrequests")).body.callRequests).toMatchObject([
    { brand: "Voltas", product: null, preferred_slot: "09:00-11:00" },
  ]);
});

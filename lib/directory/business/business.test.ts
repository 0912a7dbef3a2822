import { expect, test } from "vitest";
import { GUEST } from "@/lib/platform/access/actor";
import { withDatabase } from "@/lib/testing/database";
import { anActor, refusalOf } from "@/lib/testing/records";
import { businessPhoneLink } from "@/lib/values/business-phone";
import { getBusiness, saveBusiness } from "./business";

withDatabase();

const save = async (phone) => saveBusiness(await anActor("admin"), { name: "Lakeside Cooling", phone });
const published = async () => (await getBusiness(GUEST, {})).phone;

test("a business's number is published whole, with a link that a mobile can dial", async () => {
  for (const [phone, link] of [
    ["1800 209 5511", "tel:18002095511"],
    ["+91 1800 209 5511", "tel:18002095511"],
    ["1860-500-1234", "tel:18605001234"],
    ["1800 1234", "tel:18001234"],
    ["1800 11 2211", "tel:1800112211"],
    ["033 2400 1234", "tel:+913324001234"],
    ["(0180) 2661234", "tel:+911802661234"],
    ["+91 33 2400 1234", "tel:+913324001234"],
    ["+91 90000 00900", "tel:+919000000900"],
    ["3324001234", "tel:+913324001234"],
  ]) {
    await save(phone);
    expect([await published(), businessPhoneLink(await published())]).toEqual([phone, link]);
  }
});

test("a pasted number loses its hidden marks, and a blank one is removed", async () => {
  await save("\u202a+91\u00a0 90000\u201100900\u202c ");
  expect(await published()).toBe("+91 90000-00900");
  await save(" ");
  expect(await published()).toBeNull();
});

test("what cannot be dialled is refused, never cut", async () => {
  for (const phone of [
    "2400 1234",
    "033 2400 123",
    "90000009001",
    "9000000900 / 9000000901",
    "1800",
    "call us",
  ]) {
    expect((await refusalOf(save(phone))).fields).toEqual({ phone: expect.stringContaining("STD code") });
  }
});

test("a save from a stale screen keeps what a colleague changed in the other field", async () => {
  const seen = await save("90000 00900");
  await save("1800 209 5511");
  const saved = await saveBusiness(await anActor("admin"), {
    ...seen,
    name: "Lakeside Repairs",
    unchanged: ["phone"],
  });
  expect(saved).toEqual({ name: "Lakeside Repairs", phone: "1800 209 5511" });
});

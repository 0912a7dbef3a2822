import { expect, test } from "vitest";
import { api } from "@/lib/testing/api";
import { aClaim } from "@/lib/testing/claims";
import { withDatabase } from "@/lib/testing/database";
import { anActor } from "@/lib/testing/records";

withDatabase();

test("a script records a payout, reads what is unpaid, writes it off and takes both back", async () => {
  const accounts = await anActor("teamLeader", { duties: ["accounts"] });
  const [paid, missing] = [await aClaim(accounts, "A1"), await aClaim(accounts, "A2")];
  const data = async (line, body) => (await api(accounts, line, body)).body.data;
  const payout = {
    ...{
      key: "march",
      brand: "voltas",
      name: "March",
      terms: { gstIncluded: true, gstRate: 18, tdsTakenOff: true },
    },
    lines: [
      { callNumber: "a1", amount: 406, tds: "7" },
      { callNumber: "X9", amount: 118 },
    ],
  };
  const first = await api(accounts, "POST v1/brand-payouts", payout);
  expect(first).toMatchObject({
    status: 201,
    body: { data: { brand: "Voltas", figures: { paid: "450.00", tds: "7.00" } } },
  });
  for (const key of ["march", "again"]) {
    expect(await api(accounts, "POST v1/brand-payouts", { ...payout, key })).toMatchObject({
      status: 200,
      body: first.body,
    });
  }
  expect(await data("GET v1/brand-payouts")).toHaveLength(1);
  expect(await data("GET v1/brand-payouts/unmatched")).toMatchObject([{ callNumber: "X9", paid: "100.00" }]);
  expect(await data(`GET v1/calls/${paid}/claim`)).toMatchObject({
    state: "paid",
    lines: [{ gst: "63.00" }],
  });
  expect(await data("GET v1/claims?brand=Voltas")).toMatchObject([
    { callId: String(missing), state: "missing" },
  ]);
  expect(await data("GET v1/claims?page=2")).toEqual([]);

  const writeOff = { key: "w", callIds: [missing], reason: "Too old" };
  expect(await data("POST v1/claims/write-offs", writeOff)).toEqual({ calls: 1, amount: "350.00" });
  expect((await api(accounts, "POST v1/claims/write-offs", { ...writeOff, key: "x" })).status).toBe(409);
  await data("POST v1/claims/write-offs/reversals", writeOff);
  await data(`POST v1/brand-payouts/${first.body.data.id}/undo`);
  expect(await data("GET v1/claims/ageing")).toMatchObject([{ brand: "Voltas", owed: "700.00" }]);
  expect(await data("PUT v1/claims/start", { brand: "Voltas", day: "2026-04-01" })).toMatchObject({
    owed: "0.00",
  });
  expect((await api(await anActor("teamLeader"), "GET v1/claims")).status).toBe(403);
});

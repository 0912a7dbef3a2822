import { expect, test, vi } from "vitest";
import { api } from "@/lib/testing/api";
import { onDay } from "@/lib/testing/clock";
import { withDatabase } from "@/lib/testing/database";
import { anActor, callValues } from "@/lib/testing/records";

withDatabase();

const SALE = {
  ...{ key: "sale-1", mobile: "9000000001", name: "Asha Banerjee", brand: "voltas", product: "Split AC" },
  ...{ from: "2026-04-01", to: "2027-03-31", price: 2400, dueDays: ["2026-10-01", "2026-04-20"] },
};

test("a script sells a contract once, and every cron raises what has come due", async () => {
  onDay("2026-04-01");
  const leader = await anActor("teamLeader");
  await callValues();
  const sold = await api(leader, "POST v1/contracts", SALE);
  expect(sold).toMatchObject({
    status: 201,
    body: {
      data: { id: "1", brand: "Voltas", price: "2400.00", visits: 2, dueDays: ["2026-04-20", "2026-10-01"] },
    },
  });
  expect(await api(leader, "POST v1/contracts", SALE)).toMatchObject({ status: 200, body: sold.body });
  expect(await api(leader, "POST v1/contracts", { ...SALE, key: "sale-2", brand: "Nobody's" })).toMatchObject(
    {
      status: 400,
      body: { error: { brand: expect.stringContaining("does not exist") } },
    },
  );

  vi.stubEnv("CRON_SECRET", crypto.randomUUID());
  async function callsAfterCronOn(day) {
    onDay(day);
    await api(null, "GET cron", undefined, { authorization: `Bearer ${process.env.CRON_SECRET}` });
    return (await api(leader, "GET v1/contract-services")).body.data.map(({ callId }) => callId);
  }
  expect(await callsAfterCronOn("2026-04-12")).toEqual([null, null]);
  expect(await callsAfterCronOn("2026-04-13")).toEqual(["1", null]);
  expect(await callsAfterCronOn("2026-10-09")).toEqual(["1", "2"]);

  expect((await api(leader, "POST v1/contracts/1/renewal", { key: "a" })).body.data).toMatchObject({
    from: "2027-04-01",
    renewsId: "1",
  });
  expect((await api(leader, "POST v1/contracts/1/renewal", { key: "b" })).status).toBe(409);
  expect((await api(leader, "GET v1/contracts?search=9000000001")).body.data).toHaveLength(2);
});

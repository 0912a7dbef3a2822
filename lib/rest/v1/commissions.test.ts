import { expect, test } from "vitest";
import { api } from "@/lib/testing/api";
import { aPayOffice, MARCH } from "@/lib/testing/commissions";
import { withDatabase } from "@/lib/testing/database";

withDatabase();

test("a script pays what is due, once, reads it back and reverses it", async () => {
  const { admin, ravi, imran, add, edit } = await aPayOffice();
  const callId = await add({ commissionOw: "200", advance: "50" });
  const get = async (path) => (await api(admin, `GET v1/${path}`)).body.data;
  const march = new URLSearchParams(MARCH);
  const engineers = await get(`commissions/due?${march}`);
  expect(engineers).toMatchObject([{ engineerId: String(ravi), amount: "150.00" }]);

  const pay = (more) =>
    api(admin, "POST v1/commissions/payouts", { key: "k", ...MARCH, method: "bank", engineers, ...more });
  expect((await pay({ engineers: [{ engineerId: ravi, amount: 200 }] })).status).toBe(409);
  expect(await pay({ method: "cheque" })).toEqual({
    status: 400,
    body: { error: { method: "Must be cash, upi or bank" } },
  });
  const [first, again] = [await pay(), await pay()];
  expect([first.status, again.status, again.body.data]).toEqual([201, 200, first.body.data]);
  expect(await get("commissions/payouts")).toEqual(first.body.data);
  expect(await get(`commissions/payslips?${march}`)).toMatchObject([{ payouts: first.body.data, due: null }]);

  await edit(callId, { engineerId: imran });
  expect(await get("commissions/carried")).toMatchObject([{ callId: String(callId), amount: "200.00" }]);
  const [{ id }] = first.body.data;
  const reverse = async (key) =>
    (await api(admin, `POST v1/commissions/payouts/${id}/reversal`, { key })).status;
  expect([await reverse("r"), await reverse("r"), await reverse("other")]).toEqual([201, 200, 409]);
  expect(await get(`calls/${callId}/commissions`)).toMatchObject([{ payoutId: id, reversed: true }]);
});

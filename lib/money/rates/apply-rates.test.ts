import { beforeEach, expect, test } from "vitest";
import { updateMaster } from "@/lib/directory/masters/update-master";
import { api } from "@/lib/testing/api";
import { onPostgres, withDatabase } from "@/lib/testing/database";
import { holdOpen, untilWaiting } from "@/lib/testing/locks";
import { MARCH, ratesDesk } from "@/lib/testing/rates";
import { masterId, refusalOf } from "@/lib/testing/records";
import { applyRates, previewRates } from "./apply-rates";

withDatabase();

let d;
beforeEach(async () => {
  d = await ratesDesk();
});

test("the preview tells what would change, what is kept and what no rate fits, and applying does just that", async () => {
  const plain = await d.finished();
  const typed = await d.finished({ serviceCharge: 500 });
  const paid = await d.finished({ commissionIw: 70, commissionDate: "2026-03-05" });
  const unfit = await d.finished({ brandId: d.lg });
  await d.finished({ warrantyId: d.ow });
  const outside = [await d.finished({ gdDate: "2026-04-01" }), await d.open({ gdDate: "2026-03-03" })];
  await d.rate({ brandId: d.voltas, serviceCharge: 400, commissionPercent: 25 });
  await d.edit(plain, { partAmount: 5, engineerId: d.imran });

  const preview = await previewRates(d.admin, MARCH);
  expect(await d.figures(plain)).toEqual([null, null, null, null]);
  expect(preview).toMatchObject({
    counts: { finished: 5, changed: 3, typed: 1, paid: 1, unpriced: 2 },
    totals: {
      serviceCharge: { changed: 2, before: "500.00", after: "1300.00" },
      commissionIw: { changed: 2, before: "70.00", after: "295.00" },
    },
    kept: [
      { id: typed.id, differences: [{ from: "500.00", to: "400.00", hold: "typed" }] },
      { id: paid.id, differences: [{ from: "70.00", to: "100.00", hold: "paid" }] },
    ],
    gaps: [
      { names: { brand: "LG" }, lacks: ["serviceCharge", "commission"], calls: [{ id: unfit.id }] },
      { lacks: ["flatCommission"], count: 1 },
    ],
  });

  const apply = () => applyRates.once(d.admin, { ...MARCH, stamp: preview.stamp }, "k");
  expect(await apply()).toMatchObject({ repeated: false, data: { totals: preview.totals } });
  expect(await apply()).toMatchObject({ repeated: true, data: { counts: { changed: 3 } } });
  expect(await Promise.all([plain, typed, paid, ...outside].map(d.figures))).toEqual([
    [400, null, 100, null],
    [500, null, 125, null],
    [400, null, 70, null],
    [null, null, null, null],
    [null, null, null, null],
  ]);
  expect((await previewRates(d.admin, MARCH)).counts.changed).toBe(0);
  expect((await d.edit(plain, { serviceCharge: 800 })).commissionIw).toBe("200.00");
});

test("nothing is applied once the figures differ from the preview's", async () => {
  const call = await d.finished();
  await d.rate({ serviceCharge: 400 });
  const { stamp } = await previewRates(d.admin, MARCH);
  await d.rate({ serviceCharge: 4000 });
  expect((await refusalOf(applyRates(d.admin, { ...MARCH, stamp }))).kind).toBe("conflict");
  expect((await d.read(call)).serviceCharge).toBe(null);
});

test("a call whose status has come to mean cancelled gives up its rated figures", async () => {
  const jobStatusId = await masterId("jobStatus", "Dropped", { outcome: "finished", closesCall: true });
  await d.rate({ serviceCharge: 400 });
  const call = await d.finished({ jobStatusId });
  await updateMaster(d.admin, { kind: "jobStatus", id: jobStatusId, outcome: "cancelled" });
  expect((await d.apply()).totals.serviceCharge).toEqual({ changed: 1, before: "400.00", after: "0.00" });
  expect((await d.read(call)).serviceCharge).toBe(null);
});

test.runIf(onPostgres)("a figure typed while rates are being applied is kept", async () => {
  const call = await d.finished();
  await d.rate({ serviceCharge: 400, commissionPercent: 10 });
  const commit = await holdOpen(`update calls set service_charge = 900 where id = ${call.id}`);
  const applying = d.apply();
  await untilWaiting();
  await commit();
  await applying;
  expect(await d.figures(call)).toEqual([900, null, 90, null]);
});

test("a script adds, lists, previews, applies and removes", async () => {
  const call = await d.finished();
  const send = (line, body) => api(d.admin, line, body);
  const body = {
    from: "2026-01-01",
    brand: "voltas",
    engineerId: String(d.raju),
    serviceCharge: 350,
    commissionPercent: 30,
  };
  const added = await send("POST v1/rates", body);
  const { id } = added.body.data;
  expect(added).toMatchObject({
    status: 201,
    body: {
      data: { ...body, brand: "Voltas", product: null, serviceCharge: "350.00", commissionPercent: "30.00" },
    },
  });
  expect(await send("POST v1/rates", body)).toMatchObject({ status: 200, body: { data: { id } } });
  expect(await send("POST v1/rates", { ...body, brand: "Nobody" })).toMatchObject({
    status: 400,
    body: { error: { brand: "This Brand does not exist. Choose another." } },
  });
  expect((await send("GET v1/rates?brand=LG")).body.data).toEqual([]);
  expect((await send("GET v1/rates")).body.data).toMatchObject([{ id, state: "current" }]);

  const { stamp } = (await send("GET v1/rates/preview?from=2026-03-01&to=2026-03-31")).body.data;
  expect((await send("POST v1/rates/apply", { ...MARCH, stamp: "old" })).status).toBe(409);
  expect((await send("POST v1/rates/apply", { ...MARCH, stamp, key: "march" })).status).toBe(201);
  expect((await send("POST v1/rates/apply", { ...MARCH, stamp, key: "march" })).status).toBe(200);
  expect((await send(`GET v1/calls/${call.id}/rates`)).body.data).toMatchObject([
    { field: "serviceCharge", amount: "350.00", rate: { id } },
    { field: "commissionIw", amount: "105.00", base: "350.00" },
  ]);
  expect((await send(`DELETE v1/rates/${id}`)).body.data.removedBy).toBe(d.admin.name);
  expect((await send("GET v1/rates")).body.data).toEqual([]);
});

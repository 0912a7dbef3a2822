import { beforeEach, expect, test } from "vitest";
import { deleteMaster } from "@/lib/directory/masters/delete-master";
import { updateMaster } from "@/lib/directory/masters/update-master";
import { deleteCall, eraseCall, restoreCall } from "@/lib/service/calls/bin";
import { viewCall } from "@/lib/service/calls/get-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { withDatabase } from "@/lib/testing/database";
import { CHANGING_DOORS } from "@/lib/testing/doors";
import { figuresOf, ratesDesk } from "@/lib/testing/rates";
import { anActor, refusalOf } from "@/lib/testing/records";
import { explainPricing } from "./explain-call";
import { removeRate } from "./save-rate";

withDatabase();

const RATED = [400, 50, 100, null];
const NONE = [null, null, null, null];

let d;
let card;
beforeEach(async () => {
  d = await ratesDesk();
  card = await d.rate({
    brandId: d.voltas,
    serviceCharge: 400,
    incentive: 50,
    withinDays: 2,
    commissionPercent: 25,
  });
});

test.each(["form", "API", "dispatch", "phone"])("finishing by %s prices the call", async (door) => {
  const call = await d.open({ gdDate: "2026-03-03" });
  expect(figuresOf(call)).toEqual(NONE);
  await CHANGING_DOORS[door].send({
    admin: d.admin,
    call,
    sent: { jobStatusId: d.closed },
    nameOf: () => "Closed",
  });
  expect(await d.figures(call)).toEqual(RATED);
  const { history } = await viewCall(d.admin, call);
  expect(history[0]).toMatchObject({ source: "rates" });
  expect(history[1].source).not.toBe("rates");
});

test("a team leader who finishes a call sees nothing of its price", async () => {
  const leader = await anActor("teamLeader");
  const { id } = await d.open();
  const saved = await updateCall(leader, { id, changes: { jobStatusId: d.closed, gdDate: "2026-03-03" } });
  expect(JSON.stringify([saved, await viewCall(leader, { id })])).not.toMatch(/400\.00|"rates"/);
  expect(await d.figures({ id })).toEqual(RATED);
});

test("the figures follow the call's dates, engineer, warranty, payment, parts and brand", async () => {
  await d.rate({ engineerId: d.imran, commissionPercent: 50 });
  const call = await d.finished();
  for (const [changes, figures] of [
    [{ gdDate: "2026-03-04" }, [400, null, 100, null]],
    [{ callDate: "2026-03-02" }, RATED],
    [{ engineerId: d.imran }, [400, 50, 200, null]],
    [{ warrantyId: d.ow }, NONE],
    [{ collected: 1000 }, [null, null, null, 500]],
    [{ partAmount: 400 }, [null, null, null, 300]],
    [{ engineerId: d.raju, brandId: d.lg }, NONE],
  ]) {
    expect(figuresOf(await d.edit(call, changes)), JSON.stringify(changes)).toEqual(figures);
  }
});

test("reopening or cancelling takes the rated figures and the GD date, but not what was typed", async () => {
  const call = await d.finished();
  const reopened = await d.edit(call, { jobStatusId: d.assigned });
  expect([figuresOf(reopened), reopened.gdDate]).toEqual([NONE, null]);
  expect(
    figuresOf(await d.edit(call, { jobStatusId: d.closed, gdDate: "2026-03-03", incentive: 70 })),
  ).toEqual([400, 70, 100, null]);
  const cancelled = await d.edit(call, { jobStatusId: d.cancelled });
  expect([figuresOf(cancelled), cancelled.gdDate]).toEqual([[null, 70, null, null], "2026-03-03"]);
});

test("a typed figure stays, even 0 or the rate's own amount typed again, until it is emptied", async () => {
  const call = await d.finished();
  await d.edit(call, { serviceCharge: 600, incentive: 0 });
  expect(await d.figures(call)).toEqual([600, 0, 150, null]);
  await d.edit(call, { serviceCharge: 400 });
  await d.rate({ brandId: d.voltas, serviceCharge: 480 });
  await d.apply();
  expect(await d.figures(call)).toEqual([400, 0, 100, null]);
  expect(figuresOf(await d.edit(call, { serviceCharge: null, incentive: null }))).toEqual([
    480,
    50,
    120,
    null,
  ]);
});

test("a commission typed in the other box is not doubled, unless both brand and customer pay", async () => {
  const priced = async (values) => figuresOf(await d.finished(values)).slice(2);
  expect(await priced({ warrantyId: d.ow, collected: 1000, commissionIw: 90 })).toEqual([90, null]);
  expect(await priced({ warrantyId: d.ow, collected: 1000, commissionIw: 0 })).toEqual([0, 250]);
  expect(await priced({ commissionOw: 90 })).toEqual([null, 90]);
  expect(await priced({ commissionOw: 90, collected: 300 })).toEqual([100, 90]);
});

test("a script that sends a figure back has typed nothing, even when its request comes twice", async () => {
  const call = await d.finished({ warrantyId: d.ow, collected: 1000 });
  const sent = { commissionOw: "250.00", partAmount: 200 };
  expect((await d.edit(call, sent)).commissionOw).toBe("200.00");
  expect((await d.edit(call, sent)).commissionOw).toBe("200.00");
  expect((await d.edit(call, { partAmount: 600 })).commissionOw).toBe("100.00");
});

test("a paid commission stays, and no second one appears beside it", async () => {
  const call = await d.finished({ collected: 1000 });
  await d.edit(call, { commissionDate: "2026-03-05" });
  expect(figuresOf(await d.edit(call, { warrantyId: d.ow }))).toEqual([null, null, 100, null]);
  expect(figuresOf(await d.edit(call, { commissionDate: null }))).toEqual([null, null, null, 250]);
});

test("a changed or removed rate, or a changed switch, does not reach a call through a later payment", async () => {
  const call = await d.finished({ warrantyId: d.ow, collected: 1000 });
  await d.rate({ brandId: d.voltas, from: "2026-02-01", serviceCharge: 1, commissionPercent: 50 });
  await removeRate(d.admin, card);
  await updateMaster(d.admin, { kind: "warranty", id: d.ow, brandPays: true });
  expect(figuresOf(await d.edit(call, { remarks: "Paid the rest", collected: 2000 }))).toEqual([
    null,
    null,
    null,
    500,
  ]);
  expect((await explainPricing(d.admin, call)).figures).toMatchObject([
    { field: "commissionOw", base: "2000.00", hold: null, rate: { id: card.id, removedBy: d.admin.name } },
  ]);
});

test("a rate holds its masters, and a merge moves twins without repricing", async () => {
  await d.rate({ brandId: d.lg, serviceCharge: 999 });
  const call = await d.finished();
  expect((await refusalOf(deleteMaster(d.admin, { kind: "brand", id: d.lg }))).message).toContain("1 rate");
  await mergeMaster(d.admin, { kind: "brand", id: d.voltas, intoId: d.lg });
  expect(figuresOf(await d.edit(call, { partAmount: 10 }))).toEqual(RATED);
  await d.apply();
  expect(await d.figures(call)).toEqual([999, 50, 249.75, null]);
});

test("a call says which rate gave each figure, and why it has no incentive", async () => {
  expect(await explainPricing(d.admin, await d.open())).toBe(null);
  const call = await d.finished({ gdDate: "2026-03-06", serviceCharge: 800 });
  const rate = { id: card.id, names: { brand: "Voltas" } };
  expect(await explainPricing(d.admin, call)).toMatchObject({
    daysTaken: 5,
    figures: [
      { field: "serviceCharge", hold: "typed", rate },
      { field: "incentive", amount: null, rate },
      { field: "commissionIw", amount: "200.00", base: "800.00", hold: null, rate },
    ],
  });
  expect((await explainPricing(d.admin, await d.finished({ brandId: d.lg }))).lacks).toEqual([
    "serviceCharge",
    "commission",
  ]);
});

test("a call in the bin is not repriced, and a priced one can be erased", async () => {
  const call = await d.finished();
  await deleteCall(d.admin, call);
  await d.rate({ brandId: d.voltas, serviceCharge: 1 });
  await d.apply();
  await restoreCall(d.admin, call);
  expect(await d.figures(call)).toEqual(RATED);
  await deleteCall(d.admin, call);
  await eraseCall(d.admin, call);
  expect((await refusalOf(explainPricing(d.admin, call))).kind).toBe("notFound");
});

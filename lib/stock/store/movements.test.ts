import { describe, expect, test } from "vitest";
import { deleteMaster } from "@/lib/directory/masters/delete-master";
import { updateCall } from "@/lib/service/calls/update-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { listParts, searchParts, viewPart } from "@/lib/stock/catalogue/list-parts";
import { createPart, deletePart, updatePart } from "@/lib/stock/catalogue/save-part";
import { withDatabase } from "@/lib/testing/database";
import { anActor, masterId, refusalOf } from "@/lib/testing/records";
import { aStore } from "@/lib/testing/stock";
import { setAside } from "../lines/set-aside";
import { listCallParts } from "./call-parts";
import { countStock } from "./count";
import { issueParts } from "./issue";
import { receiveDelivery } from "./receive";
import { recordMovement } from "./record-movement";
import { reverseMovement } from "./reverse";
import { viewStore } from "./view-queue";

withDatabase();

const messageOf = async (attempt) => (await refusalOf(attempt)).message;

describe("the ledger", () => {
  test("fractions add up exactly, and the store never goes below zero", async () => {
    const { ravi, part, move, stockOf } = await aStore();
    const [gas, to] = [await part({ name: "R32 gas", unit: "kg" }), { engineerId: ravi.id }];
    for (const quantity of [0.1, 0.2]) await move("receive", gas, quantity);
    expect(await messageOf(move("issue", gas, 0.301, to))).toBe(
      "Not enough R32 gas: 0.301 kg wanted, and the store has 0.3 kg",
    );
    await move("issue", gas, 0.3, to);
    expect(await stockOf(gas)).toEqual({ store: 0, [ravi.id]: 0.3 });
    expect(await messageOf(move("sendBack", gas, 0.1))).toContain("the store has none");
    expect(await messageOf(move("return", gas, 0.4, to))).toContain("Ravi has 0.3 kg");
    expect(await messageOf(move("receive", await part(), 1.5))).toContain("must be a whole number");
  });

  test("a brand's stock never makes up for ours", async () => {
    const { admin, ravi, part, move } = await aStore();
    const motor = await part();
    await move("receive", motor, 1);
    await move("receive", motor, 1, { owner: "brand" });
    expect(await messageOf(move("issue", motor, 2, { engineerId: ravi.id }))).toContain(
      "1 of ours and 1 of Voltas's",
    );
    await move("sendBack", motor, 1);
    expect((await viewPart(admin, motor)).inStore).toEqual({ centre: 1, brand: 0 });
    expect(await messageOf(move("receive", await part({ brandId: null }), 1, { owner: "brand" }))).toContain(
      "no brand",
    );
  });

  test("a fit that he had no stock for is recorded and flagged, until it is issued", async () => {
    const { admin, ravi, part, job, ask, move, stockOf } = await aStore();
    const [motor, call] = [await part(), await job()];
    await move("receive", motor, 2, { owner: "brand" });
    const fitted = await recordMovement(ravi, {
      kind: "fit",
      partId: motor.id,
      quantity: 1,
      callId: call.id,
    });
    expect(fitted).toMatchObject({ flagged: true, owner: "brand" });
    expect(fitted).not.toHaveProperty("cost");
    expect((await viewStore(admin, {})).flagged).toMatchObject([{ engineer: "Ravi", quantity: -1 }]);
    const { id } = await ask(await job(), motor);
    await setAside(admin, { ids: [id], owner: "brand" });
    expect(await messageOf(issueParts(admin, { engineerId: ravi.id, lineIds: [id] }))).toContain(
      "count his bag",
    );
    await move("receive", motor, 1);
    expect(await move("issue", motor, 1, { callId: call.id })).toMatchObject({
      owner: "brand",
      lineId: null,
    });
    expect([await stockOf(motor), (await viewStore(admin, {})).flagged]).toEqual([{ store: 2 }, []]);
  });

  test("an engineer records only his own fits, on his own calls", async () => {
    const { ravi, part, job } = await aStore();
    const [{ id: partId }, his, other] = [await part(), await job(), await anActor("engineer")];
    const kindOf = async (actor, more) =>
      (await refusalOf(recordMovement(actor, { kind: "fit", partId, quantity: 1, callId: his.id, ...more })))
        .kind;
    for (const more of [
      { kind: "receive" },
      { kind: "return" },
      { fromStore: true },
      { engineerId: other.id },
    ])
      expect(await kindOf(ravi, more)).toBe("forbidden");
    expect(await kindOf(other, {})).toBe("notFound");
  });

  test("a finished call takes a fit, and a cancelled one does not", async () => {
    const { admin, part, job, move } = await aStore();
    const [motor, { id }] = [await part(), await job()];
    async function fitOnce(status) {
      await updateCall(admin, { id, changes: { jobStatusId: await masterId("jobStatus", status) } });
      return move("fit", motor, 1, { callId: id });
    }
    expect(await messageOf(fitOnce("Cancelled"))).toMatch(/is cancelled. Reopen it/);
    expect((await listCallParts(admin, { callId: id })).cancelled).toBe(true);
    expect(await fitOnce("Closed")).toMatchObject({ kind: "fit" });
  });

  test("a fit in the workshop takes from the store, which must have it", async () => {
    const { part, job, move, stockOf, defectivesOf } = await aStore();
    const [motor, call] = [await part({ returnable: true }), await job()];
    const fit = () => move("fit", motor, 1, { callId: call.id, fromStore: true });
    expect(await messageOf(fit())).toContain("the store has none");
    await move("receive", motor, 1);
    await fit();
    expect([await stockOf(motor), await defectivesOf(call)]).toMatchObject([
      { store: 0 },
      [{ state: "inStore" }],
    ]);
  });

  test("a delivery's number that has brought the part before is asked about", async () => {
    const { admin, part, stockOf } = await aStore();
    const motor = await part();
    const receive = (more) => receiveDelivery(admin, { items: [{ partId: motor.id, quantity: 2 }], ...more });
    await receive({ note: "DN-1" });
    expect(await messageOf(receive({ note: "dn-1" }))).toContain("It brought Fan motor × 2");
    await receive({ note: "DN-1", again: true });
    expect(await stockOf(motor)).toEqual({ store: 4 });
  });

  test("a count records the difference with its reason, unless stock moved since the screen was read", async () => {
    const { admin, part, move, stockOf } = await aStore();
    const motor = await part();
    await move("receive", motor, 5);
    const count = (more) =>
      countStock(admin, { partId: motor.id, counted: 3, reason: "Two cracked", ...more });
    expect((await refusalOf(count({ reason: " " }))).fields).toHaveProperty("reason");
    expect(await messageOf(count({ expected: 4 }))).toContain("now says 5");
    expect(await count({ expected: 5 })).toMatchObject({ kind: "adjust", quantity: -2, note: "Two cracked" });
    expect(await stockOf(motor)).toEqual({ store: 3 });
  });

  test("reversals walk a line back step by step, each once and in order", async () => {
    const { admin, part, job, ask, move, stockOf, linesOf, defectivesOf, statusOf } = await aStore();
    const [motor, call] = [await part({ returnable: true }), await job()];
    await ask(call, motor, 2);
    const received = await move("receive", motor, 2);
    const issued = await move("issue", motor, 2, { callId: call.id });
    const fitted = await move("fit", motor, 1, { callId: call.id });
    expect(await linesOf(call)).toEqual(["fitted", "issued"]);
    expect(await messageOf(reverseMovement(admin, issued))).toContain("a later fit");
    expect(await messageOf(reverseMovement(admin, received))).toContain("the store has none");

    const opposite = await reverseMovement(admin, fitted);
    expect([await linesOf(call), await defectivesOf(call)]).toEqual([["issued", "cancelled"], []]);
    expect(await messageOf(reverseMovement(admin, fitted))).toContain("reversed already");
    expect(await messageOf(reverseMovement(admin, opposite))).toContain("cannot be reversed");
    await reverseMovement(admin, issued);
    expect((await listCallParts(admin, { callId: call.id })).lines).toMatchObject([
      { state: "received", quantity: 2 },
      { state: "cancelled" },
    ]);
    await reverseMovement(admin, received);
    expect([await linesOf(call), await statusOf(call), await stockOf(motor)]).toEqual([
      ["requested", "cancelled"],
      "Part Pending",
      { store: 0 },
    ]);
  });

  test("merged engineers have one bag, and the ledger keeps the names and prices of its day", async () => {
    const { admin, ravi, brandId, part, job, move, stockOf } = await aStore();
    const [motor, call, twin] = [await part(), await job(), await anActor("engineer", { name: "R. Kumar" })];
    await move("receive", motor, 5);
    await move("issue", motor, 3, { engineerId: twin.id });
    await move("fit", motor, 1, { callId: call.id });
    expect(await messageOf(deleteMaster(admin, { kind: "engineer", id: twin.id }))).toContain(
      "1 stock movement",
    );
    await updatePart(admin, { id: motor.id, name: "Indoor motor", price: 900 });
    await mergeMaster(admin, { kind: "engineer", id: ravi.id, intoId: twin.id });
    await mergeMaster(admin, { kind: "brand", id: brandId, intoId: await masterId("brand", "Beko") });
    expect(await stockOf(motor)).toEqual({ store: 2, [twin.id]: 2 });
    expect((await listCallParts(admin, { callId: call.id })).fits).toMatchObject([
      {
        engineerId: twin.id,
        engineerName: "Ravi",
        part: { name: "Fan motor", brand: "Beko" },
        price: "450.00",
      },
    ]);
  });
});

describe("Part Amount", () => {
  test("it follows what is fitted, to the paisa, and empties with the last reversal", async () => {
    const { admin, part, job, move, now } = await aStore();
    const [call, pipe] = [await job(), await part({ unit: "m", price: "333.33" })];
    const fits = [
      await move("fit", await part(), 2, { callId: call.id }),
      await move("fit", pipe, 1.5, { callId: call.id }),
    ];
    expect((await now(call)).partAmount).toBe("1400.00");
    await reverseMovement(admin, fits[0]);
    expect((await now(call)).partAmount).toBe("500.00");
    await reverseMovement(admin, fits[1]);
    expect((await now(call)).partAmount).toBeNull();
  });

  test.each(["450.00", "0.00"])(
    "a typed %s stays, even when the parts once came to just that",
    async (partAmount) => {
      const { admin, part, job, move, now } = await aStore();
      const [motor, call] = [await part(), await job()];
      await updateCall(admin, { id: call.id, changes: { partAmount } });
      for (const _ of [1, 2]) await move("fit", motor, 1, { callId: call.id });
      expect((await now(call)).partAmount).toBe(partAmount);
    },
  );
});

describe("the catalogue", () => {
  test("a code is one part in any case, and a search puts it before those that only contain it", async () => {
    const { admin, part } = await aStore();
    const [longer, exact] = [await part({ code: "FM-100", name: "A motor" }), await part({ code: "FM-10" })];
    await part({ name: "100% copper_pipe" });
    expect((await refusalOf(part({ code: "fm-10" }))).fields).toEqual({ code: "Another part has this code" });
    const found = async (search) => (await searchParts(admin, { search })).map(({ id }) => id);
    expect([await found("fm-10"), await found("motor a 100")]).toEqual([[exact.id, longer.id], [longer.id]]);
    expect((await listParts(admin, { search: "0%" })).total).toBe(1);
  });

  test("only the accounts duty sees or sets a cost", async () => {
    const { part } = await aStore();
    const [motor, keeper] = [await part(), await anActor("teamLeader", { duties: ["store"] })];
    expect(JSON.stringify([await viewPart(keeper, motor), await listParts(keeper, {})])).not.toContain(
      "300.00",
    );
    expect((await refusalOf(createPart(keeper, { code: "X", name: "X", cost: 1 }))).kind).toBe("forbidden");
    await updatePart(keeper, { id: motor.id, price: 500 });
    expect(await viewPart({ ...keeper, duties: ["store", "accounts"] }, motor)).toMatchObject({
      cost: "300.00",
    });
  });

  test("a stale edit is refused, a repeated one is not, and stock keeps its unit, owner and part", async () => {
    const { admin, part, move } = await aStore();
    const { id, version } = await part();
    for (const _ of [1, 2]) await updatePart(admin, { id, version, price: 500 });
    expect(await messageOf(updatePart(admin, { id, version, price: 600 }))).toContain("meanwhile");
    await move("receive", { id }, 1, { owner: "brand" });
    expect((await refusalOf(updatePart(admin, { id, unit: "kg" }))).fields).toHaveProperty("unit");
    expect((await refusalOf(updatePart(admin, { id, brandId: null }))).fields).toHaveProperty("brandId");
    expect(await messageOf(deletePart(admin, { id }))).toContain("Switch it off");
    expect(await deletePart(admin, await part())).toEqual({ removed: true });
  });
});

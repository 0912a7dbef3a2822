import { describe, expect, test } from "vitest";
import { SYSTEM } from "@/lib/platform/access/actor";
import { deleteCall, eraseCall, restoreCall } from "@/lib/service/calls/bin";
import { viewCall } from "@/lib/service/calls/get-call";
import { listCalls } from "@/lib/service/calls/list-calls";
import { updateCall } from "@/lib/service/calls/update-call";
import { viewBoard } from "@/lib/service/visits/board";
import { viewPart } from "@/lib/stock/catalogue/list-parts";
import { askForPart, cancelLine, namePart } from "@/lib/stock/lines/ask";
import { orderLines, requestAgain } from "@/lib/stock/lines/order";
import { describePartDeed } from "@/lib/stock/lines/part-deed";
import { setAside } from "@/lib/stock/lines/set-aside";
import { withDatabase } from "@/lib/testing/database";
import { csvOf } from "@/lib/testing/import-files";
import { aDevice, outboxRows, withPushService } from "@/lib/testing/push";
import { anActor, masterId, refusalOf } from "@/lib/testing/records";
import { aStore } from "@/lib/testing/stock";
import { inDays, trayOf } from "@/lib/testing/visits";
import { listImports } from "@/lib/transfer/imports/history/list-imports";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { importFile } from "@/lib/transfer/imports/import-file";
import { countStock } from "./count";
import { issueParts } from "./issue";
import { receiveDelivery } from "./receive";
import { takeFromEngineer } from "./take-back";
import { viewStore } from "./view-queue";

withDatabase();
withPushService();

const idsOf = (lines) => lines.map(({ id }) => id);
const change = (admin, call, changes) => updateCall(admin, { id: call.id, changes });
const close = async (admin, call, status = "Cancelled") =>
  change(admin, call, { jobStatusId: await masterId("jobStatus", status) });

describe("a part on a call", () => {
  test("it waits until its last part has come, and then is in the tray for the same engineer, who is told once", async () => {
    const { admin, ravi, part, job, ask, move, statusOf } = await aStore();
    const [motor, gas] = [await part(), await part({ name: "R32 gas", unit: "kg" })];
    const call = await job();
    await aDevice(ravi);
    const line = await ask(call, motor);
    await ask(call, gas, 0.75);
    expect(await statusOf(call)).toBe("Part Pending");
    await orderLines(admin, { ids: [line.id], orderNumber: "SO-7", expectedDay: "2026-04-09" });

    await move("receive", motor, 1);
    expect([await statusOf(call), await trayOf(admin), await outboxRows()]).toEqual(["Part Pending", [], []]);
    await move("receive", gas, 10);
    expect(await statusOf(call)).toBe("Engineer Assigned");
    expect((await viewBoard(admin, { days: 1 })).unplanned).toMatchObject([
      { callId: call.id, returnsTo: ravi.id, state: "needsPart", hasParts: true },
    ]);
    expect((await outboxRows()).map(({ payload }) => payload.text)).toEqual([
      { title: "Collect parts from the store", body: `${call.callNumber}: Fan motor × 1, R32 gas × 0.75 kg` },
    ]);
    const { history } = await viewCall(admin, { id: call.id });
    expect(history.flatMap(({ part: deed }) => (deed ? describePartDeed(deed) : [])).reverse()).toEqual([
      "asked for Fan motor × 1",
      "asked for R32 gas × 0.75 kg",
      "ordered Fan motor × 1, order SO-7, expected 09/04/2026",
      "set aside Fan motor × 1",
      "set aside R32 gas × 0.75 kg",
    ]);
  });

  test("a delivery goes to the longest waiting that it can fill, or to those chosen", async () => {
    const { admin, part, job, ask, move, linesOf } = await aStore();
    const motor = await part();
    const calls = [await job(), await job(), await job(), await job()];
    const lines = [];
    for (const [index, call] of calls.entries()) lines.push(await ask(call, motor, index === 1 ? 3 : 1));
    const states = async () => (await Promise.all(calls.map(linesOf))).flat();

    await move("receive", motor, 2);
    expect(await states()).toEqual(["received", "requested", "received", "requested"]);
    // The first is set aside already, and the second needs more than came.
    const items = [{ partId: motor.id, quantity: 1, lineIds: idsOf([lines[0], lines[1], lines[3]]) }];
    expect(idsOf((await receiveDelivery(admin, { items })).setAside)).toEqual([lines[3].id]);
  });

  test("a brand's stock goes unasked only to calls that the brand pays for, and costs their customers nothing", async () => {
    const { admin, part, job, ask, move, linesOf, now } = await aStore();
    const motor = await part();
    const [paying, covered] = [
      await job(),
      await job({ warrantyId: await masterId("warranty", "In Warranty") }),
    ];
    const line = await ask(paying, motor);
    await ask(covered, motor);
    await move("receive", motor, 2, { owner: "brand" });
    expect([await linesOf(paying), await linesOf(covered)]).toEqual([["requested"], ["received"]]);
    expect((await refusalOf(setAside(admin, { ids: [line.id] }))).message).toBe(
      "Not enough Fan motor: 1 wanted, and the store has 1 of Voltas's",
    );
    await setAside(admin, { ids: [line.id], owner: "brand" });
    for (const call of [paying, covered]) {
      await move("issue", motor, 1, { callId: call.id });
      expect(await move("fit", motor, 1, { callId: call.id })).toMatchObject({
        owner: "brand",
        flagged: false,
      });
    }
    expect([(await now(paying)).partAmount, (await now(covered)).partAmount]).toEqual(["450.00", "0.00"]);
  });

  test("what is set aside cannot go into another's bag, but goes to its own engineer unnamed", async () => {
    const { ravi, part, job, ask, move, linesOf } = await aStore();
    const [motor, call, other] = [await part(), await job(), await anActor("engineer")];
    await ask(call, motor);
    await move("receive", motor, 1);
    expect((await refusalOf(move("issue", motor, 1, { engineerId: other.id }))).message).toBe(
      "Not enough Fan motor: 1 wanted, and the store has none besides what is set aside for calls",
    );
    expect(await move("issue", motor, 1, { engineerId: ravi.id })).toMatchObject({ callId: call.id });
    expect(await linesOf(call)).toEqual(["issued"]);
  });

  test("a call whose part is fitted elsewhere, or is not found by a count, waits again", async () => {
    const { admin, part, job, ask, move, linesOf, statusOf } = await aStore();
    const [motor, first, second, third] = [await part(), await job(), await job(), await job()];
    await ask(first, motor);
    await ask(second, motor);
    await move("receive", motor, 2);
    await move("issue", motor, 1, { callId: first.id });
    await move("fit", motor, 1, { callId: third.id });
    await countStock(admin, { partId: motor.id, counted: 0, reason: "Shelf empty" });
    for (const call of [first, second])
      expect([await linesOf(call), await statusOf(call)]).toEqual([["requested"], "Part Pending"]);
  });

  test("two of one part fitted together meet both lines", async () => {
    const { part, job, move, linesOf, statusOf } = await aStore();
    const [motor, call] = [await part(), await job()];
    await move("receive", motor, 2);
    for (const _ of [1, 2]) await move("issue", motor, 1, { callId: call.id });
    await move("fit", motor, 2, { callId: call.id });
    expect([await linesOf(call), await statusOf(call)]).toEqual([
      ["fitted", "cancelled"],
      "Engineer Assigned",
    ]);
  });

  test("a request in his own words is named before it is set aside, and dropping the last ends the wait", async () => {
    const { admin, part, job, move, statusOf } = await aStore();
    const [motor, call] = [await part(), await job({ engineerId: null })];
    await move("receive", motor, 1);
    const { id } = await askForPart(await anActor("teamLeader"), { callId: call.id, words: "छोटा मोटर" });
    expect((await refusalOf(setAside(admin, { ids: [id] }))).message).toContain("Say which part");
    expect(await namePart(admin, { id, partId: motor.id, quantity: 1 })).toMatchObject({
      words: "छोटा मोटर",
    });
    await cancelLine(admin, { id });
    expect(await statusOf(call)).toBe("Open");
    await requestAgain(admin, { id, from: "cancelled" });
    expect(await statusOf(call)).toBe("Part Pending");
  });

  test("a stale screen cannot order or issue twice, nor issue to the call's former engineer", async () => {
    const { admin, ravi, part, job, ask, move, stockOf } = await aStore();
    const [motor, call, other] = [await part(), await job(), await anActor("engineer", { name: "Imran" })];
    const { id } = await ask(call, motor);
    await orderLines(admin, { ids: [id], orderNumber: "SO-1" });
    expect((await refusalOf(orderLines(admin, { ids: [id], orderNumber: "SO-2" }))).message).toContain(
      "now marked ordered",
    );
    await move("receive", motor, 5);
    await change(admin, call, { engineerId: other.id });
    const issue = ({ id: engineerId }) => issueParts(admin, { engineerId, lineIds: [id] });
    expect((await refusalOf(issue(ravi))).message).toContain("is with Imran now");
    await issue(other);
    expect((await refusalOf(issue(other))).message).toContain("now marked issued");
    expect(await stockOf(motor)).toEqual({ store: 4, [other.id]: 1 });
  });

  test("a reassigned call's part comes back and is set aside for the next engineer", async () => {
    const { admin, ravi, part, job, move, linesOf } = await aStore();
    const [motor, call] = [await part(), await job()];
    await move("receive", motor, 1);
    const { lineId } = await move("issue", motor, 1, { callId: call.id });
    await change(admin, call, { engineerId: (await anActor("engineer")).id });
    expect(idsOf((await viewStore(admin, {})).unused)).toEqual([lineId]);
    await takeFromEngineer(admin, { engineerId: ravi.id, lineIds: [lineId] });
    expect(await linesOf(call)).toEqual(["received"]);
  });
});

describe("the store's queue", () => {
  test("each line is in one list, and free stock is counted for one call only", async () => {
    const { admin, part, job, ask, move } = await aStore();
    const [motor, board] = [await part({ reorderLevel: 1 }), await part({ name: "PCB", reorderLevel: 0 })];
    await move("receive", motor, 1);
    const [inStock, lacking, ordered] = [
      await ask(await job(), motor),
      await ask(await job(), motor),
      await ask(await job(), board),
    ];
    await orderLines(admin, { ids: [ordered.id] });
    const typed = await job({ jobStatusId: await masterId("jobStatus", "Part Pending"), parts: "Relay" });
    const queue = await viewStore(admin, {});
    expect([queue.toIssue, queue.toOrder, queue.awaited].map(idsOf)).toEqual([
      [inStock.id],
      [lacking.id],
      [ordered.id],
    ]);
    expect(queue.unnamed).toMatchObject([{ id: typed.id, parts: "Relay" }]);
    expect(idsOf(queue.low)).toEqual([motor.id, board.id]);
  });
});

describe("where parts meet the bin, a dump and an undo", () => {
  test.each(["cancelled", "binned"])(
    "a %s call frees what was set aside, and keeps its order in sight until that comes",
    async (how) => {
      const { admin, part, job, ask, move } = await aStore();
      const [motor, board, call] = [await part(), await part(), await job()];
      const [kept, ordered] = [await ask(call, motor), await ask(call, board)];
      await orderLines(admin, { ids: [ordered.id] });
      await move("receive", motor, 1);
      await (how === "binned" ? deleteCall(admin, call) : close(admin, call));
      expect((await viewPart(admin, motor)).free.centre).toBe(1);
      expect(await viewStore(admin, {})).toMatchObject({
        toIssue: [],
        awaited: [{ id: ordered.id, call: { live: false } }],
      });
      expect((await refusalOf(ask(call, motor))).kind).toBe(how === "binned" ? "notFound" : "conflict");

      await move("receive", board, 1);
      expect((await viewStore(admin, {})).awaited).toEqual([]);

      await (how === "binned" ? restoreCall(admin, call) : close(admin, call, "Open"));
      expect(idsOf((await viewStore(admin, {})).toIssue)).toEqual([kept.id]);
    },
  );

  test("a call is erased only once its parts are back, and the ledger keeps their movements", async () => {
    const { admin, ravi, part, job, move, stockOf } = await aStore();
    const [motor, call] = [await part(), await job()];
    await move("receive", motor, 1);
    await move("issue", motor, 1, { callId: call.id });
    await deleteCall(admin, call);
    expect((await refusalOf(eraseCall(admin, call))).message).toContain("parts that are issued or fitted");
    await move("return", motor, 1, { callId: call.id, engineerId: ravi.id });
    await eraseCall(admin, call);
    expect(await stockOf(motor)).toEqual({ store: 1 });
  });

  test("a dump that lags moves neither the wait nor its end nor Part Amount, and its undo keeps the call", async () => {
    const { admin, part, ask, move, statusOf, now } = await aStore();
    const motor = await part();
    const dump = (row) =>
      importFile(SYSTEM, { ...csvOf({ Engineer: "Ravi", "Visit Date": inDays(0), ...row }), update: true });
    await dump({ "Part Amount": "0" });
    const [call] = (await listCalls(admin, { filter: {} })).calls;
    await ask(call, motor);
    await dump({ Status: "Engineer Assigned" });
    expect(await statusOf(call)).toBe("Part Pending");
    await move("receive", motor, 1);
    await dump({ Status: "Part Pending" });
    expect(await statusOf(call)).toBe("Engineer Assigned");
    await move("issue", motor, 1, { callId: call.id });
    await move("fit", motor, 1, { callId: call.id });
    await dump({ "Part Amount": "10" });
    expect((await now(call)).partAmount).toBe("450.00");

    const { id } = (await listImports(admin, {})).rows.at(-1);
    expect((await undoImport(admin, { id })).counts).toMatchObject({ removed: 0, kept: 1 });
  });
});

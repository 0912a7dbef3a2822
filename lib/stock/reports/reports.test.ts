import { buffer } from "node:stream/consumers";
import { beforeEach, expect, test } from "vitest";
import { read, utils } from "xlsx";
import { today } from "@/lib/platform/settings/today";
import { findPartByCode, listParts } from "@/lib/stock/catalogue/list-parts";
import { updatePart } from "@/lib/stock/catalogue/save-part";
import { postAll } from "@/lib/stock/ledger/post";
import { reverseMovement } from "@/lib/stock/store/reverse";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, masterId, refusalOf } from "@/lib/testing/records";
import { aStore } from "@/lib/testing/stock";
import { exportStock } from "./export-stock";
import { listLedger } from "./part-ledger";
import { summariseStock, summariseUse } from "./summaries";

withDatabase();

let s;
beforeEach(async () => {
  s = await aStore();
});

const thisMonth = () => ({ from: today().slice(0, 7), to: today().slice(0, 7) });

async function rowsOf(input, actor = s.admin) {
  const book = read(await buffer(await exportStock(actor, input)));
  return utils.sheet_to_json(book.Sheets[book.SheetNames[0]], { defval: null });
}

test("stock is valued at today's cost, ours and the brand's apart, and its export adds up to the same", async () => {
  const motor = await s.part({ code: "007" });
  await s.move("receive", motor, 5);
  await s.move("issue", motor, 2, { engineerId: s.ravi.id });
  await s.move("receive", motor, 1, { owner: "brand" });
  await s.move("receive", await s.part({ name: "Gas", unit: "kg", cost: "333.33" }), 0.125);
  await s.move("receive", await s.part({ name: "Tape", brandId: null, cost: null }), 4);
  await updatePart(s.admin, { id: motor.id, cost: 310 });

  expect(await summariseStock(s.admin, {})).toMatchObject([
    {
      owner: "centre",
      brand: "Voltas",
      parts: 2,
      inStoreValue: "971.67",
      withEngineersValue: "620.00",
      value: "1591.67",
    },
    { owner: "centre", brand: null, parts: 1, withoutCost: 1, value: "0.00" },
    { owner: "brand", brand: "Voltas", parts: 1, value: "310.00" },
  ]);
  expect(await rowsOf({ sheet: "value" })).toMatchObject([
    { Whose: "Ours", Code: "007", "In the store": 3, "With engineers": 2, Cost: 310, Value: 1550 },
    { Part: "Gas", "In the store": 0.125, Value: 41.67 },
    { Part: "Tape", Cost: null },
    { Whose: "Brand's", Value: 310 },
  ]);
});

test("use goes by the call's brand and the month, at that day's figures, without reversed fits", async () => {
  const motor = await s.part();
  const [voltas, lg] = [await s.job(), await s.job({ brandId: await masterId("brand", "LG") })];
  const fit = (day, call, quantity) => ({
    kind: "fit",
    partId: motor.id,
    owner: "centre",
    callId: call.id,
    quantity,
    day,
  });
  await s.move("receive", motor, 20);
  const [, , , mistake] = await postAll(await testDb(), s.admin, [
    ...[fit("2025-03-31", voltas, 1), fit("2025-04-01", voltas, 2), fit("2025-04-30", voltas, 1)],
    ...[fit("2025-04-10", lg, 5), fit("2025-05-01", lg, 1)],
  ]);
  await reverseMovement(s.admin, { id: mistake });
  await updatePart(s.admin, { id: motor.id, cost: 1, price: 2 });

  const months = { from: "2025-04", to: "2025-05" };
  expect(await summariseUse(s.admin, months)).toEqual([
    { month: "2025-05", brand: "LG", owner: "centre", fits: 1, calls: 1, cost: "300.00", price: "450.00" },
    {
      month: "2025-04",
      brand: "Voltas",
      owner: "centre",
      fits: 2,
      calls: 1,
      cost: "900.00",
      price: "1350.00",
    },
  ]);
  expect(await summariseUse(s.admin, thisMonth())).toEqual([]);
  expect(await rowsOf({ sheet: "use", ...months })).toMatchObject([
    { Month: "2025-05", Brand: "LG", Quantity: 1, "At cost": 300 },
    { Month: "2025-04", Brand: "Voltas", Quantity: 3, "At price": 1350 },
  ]);
  expect((await refusalOf(rowsOf({ sheet: "use", from: "2025-05", to: "2025-04" }))).kind).toBe("invalid");
});

test("a ledger's running balance carries over its pages, and its export marks flagged and reversed rows", async () => {
  const gas = await s.part({ unit: "kg" });
  const tenth = { kind: "receive", partId: gas.id, owner: "centre", quantity: 0.1 };
  await postAll(await testDb(), s.admin, Array(60).fill(tenth));
  await reverseMovement(s.admin, { id: (await s.move("sendBack", gas, 1)).id });
  const call = await s.job();
  await s.move("fit", gas, 0.5, { callId: call.id });

  const first = await listLedger(s.admin, { partId: gas.id });
  const second = await listLedger(s.admin, { partId: gas.id, before: first.movements.at(-1).id });
  const balances = [...Array.from({ length: 60 }, (_, index) => (index + 1) / 10), 5, 6, 6];
  expect([...first.movements, ...second.movements].map(({ storeAfter }) => storeAfter).reverse()).toEqual(
    balances,
  );
  expect([first.more, second.more]).toEqual([true, false]);
  expect(first.carried).toMatchObject([{ engineer: "Ravi", quantity: -0.5 }]);

  const rows = await rowsOf({ sheet: "ledger", partId: gas.id });
  expect(rows.map((row) => row["Store after"])).toEqual(balances);
  expect(rows.slice(-3)).toMatchObject([
    { Movement: "Sent back, reversed", Store: -1 },
    { Movement: "Sent back, reversal", Store: 1 },
    { Movement: "Fitted", "His bag": -0.5, Call: call.callNumber, Note: "Fitted without stock" },
  ]);
});

test("every sheet has its rows, and no cost or value without the accounts duty", async () => {
  const keeper = await anActor("teamLeader", { duties: ["store"] });
  const motor = await s.part({ cost: 777, returnable: true });
  await s.move("receive", motor, 2);
  await s.move("fit", motor, 1, { callId: (await s.job()).id, fromStore: true });
  await s.ask(await s.job(), await s.part({ name: "Relay", cost: 777 }));

  const inputs = {
    catalogue: {},
    toOrder: {},
    value: {},
    ledger: { partId: motor.id },
    use: thisMonth(),
    defectives: {},
  };
  for (const [sheet, input] of Object.entries(inputs)) {
    const [owners, keepers] = [await rowsOf({ sheet, ...input }), await rowsOf({ sheet, ...input }, keeper)];
    expect(keepers.length, sheet).toBe(owners.length);
    expect(Object.values(owners[0]).includes(777), sheet).toBe(sheet !== "toOrder");
    expect(JSON.stringify(keepers), sheet).not.toMatch(/777|cost|value/i);
  }
  const seen = [
    summariseStock(keeper, {}),
    summariseUse(keeper, thisMonth()),
    listLedger(keeper, { partId: motor.id }),
  ];
  expect(JSON.stringify(await Promise.all(seen))).not.toMatch(/777|cost|value/i);
});

test("the catalogue's export follows its filters, and a code finds even a part that is switched off", async () => {
  expect((await listParts(s.admin, {})).hasParts).toBe(false);
  await s.part({ name: "Relay", reorderLevel: 1 });
  await s.part({ name: "Knob", brandId: null });
  const old = await updatePart(s.admin, {
    id: (await s.part({ code: "Old-1", name: "Timer" })).id,
    active: false,
  });
  const names = async (filter) =>
    (await rowsOf({ sheet: "catalogue", ...filter })).map(({ Name }) => Name).join();
  const filters = [{}, { show: "low" }, { show: "off" }, { search: "kno" }, { brandId: s.brandId }];
  expect(await Promise.all(filters.map(names))).toEqual(["Knob,Relay", "Relay", "Timer", "Knob", "Relay"]);
  expect(await listParts(s.admin, { show: "inStock" })).toMatchObject({ total: 0, hasParts: true });
  expect(await findPartByCode(s.admin, { code: " old-1 " })).toEqual(old);
  expect(await findPartByCode(s.admin, { code: "old" })).toBeNull();
});

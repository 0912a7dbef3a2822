import { eq } from "drizzle-orm";
import { defectives, partLines, stockMovements } from "@/db/schema/stock";
import { deleteCall, eraseCall, restoreCall } from "@/lib/service/calls/bin";
import { updateCall } from "@/lib/service/calls/update-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { cancelChallan, createChallan } from "@/lib/stock/defectives/challans";
import { settleDefectives, takeDefectives } from "@/lib/stock/defectives/change-defectives";
import { cancelLine, namePart } from "@/lib/stock/lines/ask";
import { orderLines, requestAgain } from "@/lib/stock/lines/order";
import { setAside } from "@/lib/stock/lines/set-aside";
import { countStock } from "@/lib/stock/store/count";
import { issueParts } from "@/lib/stock/store/issue";
import { reverseMovement } from "@/lib/stock/store/reverse";
import { takeFromEngineer } from "@/lib/stock/store/take-back";
import { testDb } from "./database";
import { anActor, masterId } from "./records";
import { aStore } from "./stock";

/** A small, short store, and all that can happen in it. Each step answers with what its operation did. */
export async function aBusyStore(random) {
  const { admin, ravi, part, job, ask, move } = await aStore();
  const db = await testDb();
  const parts = [
    await part({ returnable: true }),
    await part({ name: "R32 gas", unit: "kg", price: "900.50" }),
  ];
  const crew = [ravi, await anActor("engineer"), await anActor("engineer")];
  const covered = await masterId("warranty", "In Warranty");
  const newJob = () =>
    job({ engineerId: random.pick(crew).id, ...(random.chance(0.5) && { warrantyId: covered }) });
  const calls = [await newJob(), await newJob(), await newJob(), await newJob()];

  const some = () => {
    const each = random.pick(parts);
    return [each, each.unit === "kg" ? random.between(1, 6) / 10 : random.pick([1, 1, 1, 2])];
  };
  const owner = () => random.pick(["centre", "centre", "brand"]);
  const aCall = () => random.pick(calls.slice(-6));
  const by = () => ({ engineerId: random.pick(crew).id });
  const on = () => ({ callId: aCall().id });
  const rowIn = async (table, state) =>
    random.pick(await db.select().from(table).where(eq(table.state, state)).orderBy(table.id)) ?? {
      id: 999_999,
    };
  const line = (...states) => rowIn(partLines, random.pick(states));
  const defective = async (state) => ({ ids: [(await rowIn(defectives, state)).id] });
  const edit = (changes) => updateCall(admin, { id: aCall().id, changes });
  const toStatus = async (name) => edit({ jobStatusId: await masterId("jobStatus", name) });

  const steps = {
    newJob: async () => calls.push(await newJob()),
    ask: () => ask(aCall(), ...some()),
    rename: async () => {
      const [{ id: partId }, quantity] = some();
      return namePart(admin, { id: (await line("requested")).id, partId, quantity });
    },
    order: async () => orderLines(admin, { ids: [(await line("requested")).id] }),
    setAside: async () => setAside(admin, { ids: [(await line("requested", "ordered")).id], owner: owner() }),
    putBack: async () => requestAgain(admin, { id: (await line("received")).id, from: "received" }),
    drop: async () => cancelLine(admin, await line("requested", "received")),
    receive: () => move("receive", ...some(), { owner: owner() }),
    issueToBag: () => move("issue", ...some(), by()),
    issueToCall: () => move("issue", ...some(), on()),
    issueLine: async () => issueParts(admin, { ...by(), lineIds: [(await line("received")).id] }),
    returnFromBag: () => move("return", ...some(), by()),
    returnLine: async () => {
      const { id, engineerId = 1 } = await line("issued");
      return (await takeFromEngineer(admin, { engineerId, lineIds: [id] })).movements;
    },
    fit: () => move("fit", ...some(), { ...on(), fromStore: random.chance(0.2) }),
    fitLine: async () => {
      const { partId = 1, quantity = 1, callId } = await line("issued");
      return move("fit", { id: partId }, quantity, { callId });
    },
    sendBack: () => move("sendBack", ...some()),
    count: () => {
      const [{ id: partId }, counted] = some();
      return countStock(admin, {
        partId,
        counted,
        owner: owner(),
        reason: "Story",
        ...(random.chance(0.5) && by()),
      });
    },
    reverse: async () => {
      const all = await db.select().from(stockMovements).orderBy(stockMovements.id);
      return reverseMovement(admin, random.pick(all.slice(-8)) ?? { id: 1 });
    },
    handIn: async () => takeDefectives(admin, await defective("withEngineer")),
    send: async () => createChallan(admin, await defective("inStore")),
    cancelChallan: () => cancelChallan(admin, { id: random.between(1, 2) }),
    answer: async () => settleDefectives(admin, { ...(await defective("sent")), outcome: "debited" }),
    reassign: () => edit(by()),
    cancel: () => toStatus(random.pick(["Cancelled", "Closed"])),
    reopen: () => toStatus("Open"),
    bin: () => deleteCall(admin, aCall()),
    restore: () => restoreCall(admin, aCall()),
    erase: () => eraseCall(admin, aCall()),
    merge: async () => {
      const [gone] = crew.splice(random.between(0, 2), 1, await anActor("engineer"));
      return mergeMaster(admin, { kind: "engineer", id: gone.id, intoId: random.pick(crew).id });
    },
  };
  return { admin, steps };
}

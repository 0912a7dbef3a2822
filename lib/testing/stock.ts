import { getCall } from "@/lib/service/calls/get-call";
import { createPart } from "@/lib/stock/catalogue/save-part";
import { listBalances } from "@/lib/stock/ledger/balances";
import { askForPart } from "@/lib/stock/lines/ask";
import { listCallParts } from "@/lib/stock/store/call-parts";
import { recordMovement } from "@/lib/stock/store/record-movement";
import { anActor, masterId } from "./records";
import { aCall, inDays } from "./visits";

let serial = 0;

/** An admin, an engineer, and short ways for them to work a store. */
export async function aStore() {
  const [admin, ravi] = [await anActor("admin"), await anActor("engineer", { name: "Ravi" })];
  const brandId = await masterId("brand", "Voltas");
  const move = (kind, part, quantity, more = {}) =>
    recordMovement(admin, { kind, partId: part.id, quantity, ...more });
  return {
    ...{ admin, ravi, brandId, move },
    part: (values = {}) =>
      createPart(admin, {
        code: `P-${++serial}`,
        name: "Fan motor",
        brandId,
        unit: "pcs",
        cost: 300,
        price: 450,
        ...values,
      }),
    job: (values = {}) => aCall(admin, { engineerId: ravi.id, visitDate: inDays(0), ...values }),
    ask: (call, part, quantity = 1) => askForPart(admin, { callId: call.id, partId: part.id, quantity }),
    /** By engineer's id, and `store`. */
    stockOf: async (part) =>
      Object.fromEntries(
        (await listBalances(admin, { partId: part.id })).map((row) => [
          row.engineerId ?? "store",
          row.quantity,
        ]),
      ),
    linesOf: async (call) =>
      (await listCallParts(admin, { callId: call.id })).lines.map(({ state }) => state),
    defectivesOf: async (call) => (await listCallParts(admin, { callId: call.id })).defectives,
    now: (call) => getCall(admin, { id: call.id }),
    statusOf: async (call) => (await getCall(admin, { id: call.id })).names.jobStatusId,
  };
}

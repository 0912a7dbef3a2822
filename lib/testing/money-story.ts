import { calls } from "@/db/schema/calls";
import { contracts } from "@/db/schema/contracts";
import { payments } from "@/db/schema/payments";
import { sellContract } from "@/lib/care/contracts/sell-contract";
import { previewPayouts } from "@/lib/money/commissions/due";
import { payCommissions } from "@/lib/money/commissions/pay";
import { listPayouts } from "@/lib/money/commissions/payouts";
import { reversePayout } from "@/lib/money/commissions/reverse";
import { recordContractPayment, recordContractRefund } from "@/lib/money/contracts/pay-contract";
import { checkPayments } from "@/lib/money/payments/check-payments";
import { recordPayment, recordRefund } from "@/lib/money/payments/record-payment";
import { reversePayment } from "@/lib/money/payments/reverse-payment";
import { applyRates } from "@/lib/money/rates/apply-rates";
import { addRate } from "@/lib/money/rates/save-rate";
import { listDueCalls, listHandIns } from "@/lib/money/settlements/engineer-cash";
import { recordHandIns, reverseHandIn } from "@/lib/money/settlements/hand-in";
import { today } from "@/lib/platform/settings/today";
import { deleteCall, restoreCall } from "@/lib/service/calls/bin";
import { createCall } from "@/lib/service/calls/create-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { addDays } from "@/lib/values/day";
import { paise, rupees } from "./cash";
import { saleValues } from "./contracts";
import { testDb } from "./database";
import { csvOf } from "./import-files";
import { confirmFile } from "./previews";
import { anActor, callValues, masterId } from "./records";

const CALL_NUMBERS = Array.from({ length: 12 }, (_, index) => `M-${index}`);

/**
 * A small centre, and everything that can happen to its money. Each step resolves to what it was acknowledged to have
 * recorded, in paise, so that a test can hold the stored rows to the replies.
 */
export async function aMoneyCentre(random) {
  const [db, admin, leader] = [await testDb(), await anActor("admin"), await anActor("teamLeader")];
  const crew = [await anActor("engineer"), await anActor("engineer"), await anActor("engineer")];
  const statuses = [await masterId("jobStatus", "Closed"), await masterId("jobStatus", "Part Pending")];
  const warranties = [
    await masterId("warranty", "In Warranty"),
    await masterId("warranty", "Out of Warranty"),
  ];
  const ever = { from: addDays(today(), -300), to: today() };
  const importIds = [];
  const amount = () => rupees(random.pick([50_000, 300_000, random.between(1, 99_999)]));
  const day = () => addDays(today(), -random.between(0, 3));
  const engineerId = () => random.pick([...crew, null])?.id ?? null;
  const mobileOf = (number) => String(9_000_000_100 + CALL_NUMBERS.indexOf(number));
  const anyOf = async (table) =>
    random.pick(await db.select().from(table).orderBy(table.id)) ?? { id: 999_999 };
  const edit = async (changes, more, actor = admin) =>
    void (await updateCall(actor, { id: (await anyOf(calls)).id, changes, ...more }));

  /** Sent twice at once under one key, as after a lost reply. */
  async function twice(operation, actor, input) {
    const key = crypto.randomUUID();
    const replies = await Promise.allSettled([1, 2].map(() => operation.once(actor, input, key)));
    const fault = replies.find(({ reason }) => reason && !reason.problem);
    const reply = replies.find(({ value }) => value);
    if (fault || !reply) throw (fault ?? replies[0]).reason;
    return reply.value.data;
  }

  async function take(operation, actor, method, [key, table] = ["callId", calls]) {
    const input = {
      [key]: (await anyOf(table)).id,
      amount: amount(),
      method,
      engineerId: engineerId(),
      day: day(),
    };
    return { paid: paise((await twice(operation, actor, { ...input, reference: "story" })).amount) };
  }

  for (const callNumber of CALL_NUMBERS.slice(0, 6)) {
    const facts = { callNumber, contactNumber: mobileOf(callNumber), callDate: addDays(today(), -5) };
    await createCall(admin, {
      values: await callValues({ ...facts, engineerId: engineerId(), warrantyId: random.pick(warranties) }),
    });
  }

  for (const price of [2400, 3000]) await sellContract(admin, await saleValues({ price, visits: 0 }));
  const onContract = ["contractId", contracts];

  const steps = {
    pay: () =>
      take(recordPayment, random.pick([admin, leader]), random.pick(["cash", "cash", "upi", "card", "bank"])),
    refund: () => take(recordRefund, admin, "cash"),
    payContract: () => take(recordContractPayment, leader, random.pick(["cash", "cash", "upi"]), onContract),
    refundContract: () => take(recordContractRefund, admin, "cash", onContract),
    reversePayment: async () =>
      void (await reversePayment(admin, await anyOf(payments).then(({ id }) => ({ id })))),
    async check() {
      const verdict = random.pick(["confirmed", "confirmed", "refused", "toConfirm"]);
      const all = await db.select().from(payments).orderBy(payments.id);
      const { id = 999_999 } =
        random.pick(all.filter((row) => row.method !== "cash" && row.engineerId && !row.adjustsId)) ?? {};
      await checkPayments(admin, { verdict, payments: [{ id }] });
    },
    correct: () =>
      edit(
        { collected: random.pick([null, amount(), amount(), amount()]) },
        {},
        random.pick([admin, leader]),
      ),
    typeActual: () =>
      edit(
        { actualReceive: random.pick([null, "HC-1", amount(), "500"]) },
        { actualKind: random.pick([undefined, "amount", "code"]) },
      ),
    typeCode: () => edit({ actualReceive: random.digits(3) }, {}, leader),
    reassign: () => edit({ engineerId: engineerId() }),
    finish: () => edit({ jobStatusId: random.pick(statuses, 2) }),
    async handIn() {
      const holder = { engineerId: engineerId() };
      const due = (await listDueCalls(admin, holder)).calls.filter(
        ({ outstanding }) => Number(outstanding) > 0,
      );
      const lines = due.slice(0, 2).map(({ id, contractId, stamp, outstanding }) => ({
        ...(contractId ? { contractId } : { callId: id }),
        ...{ stamp, method: random.pick(["cash", "upi"]) },
        amount: random.chance(0.6) ? outstanding : rupees(random.between(1, paise(outstanding))),
      }));
      return { handedIn: paise((await twice(recordHandIns, admin, { ...holder, lines })).amount) };
    },
    async reverseHandIn() {
      const { id = 999_999 } =
        random.pick((await listHandIns(admin, { engineerId: engineerId() })).rows) ?? {};
      await reverseHandIn(admin, { id });
    },
    async bin() {
      const { id, deletedAt } = await anyOf(calls);
      await (deletedAt || random.chance(0.5) ? restoreCall : deleteCall)(admin, { id });
    },
    async merge() {
      const [gone, kept] = crew;
      crew.splice(0, 2, kept, await anActor("engineer"));
      await mergeMaster(admin, { kind: "engineer", id: gone.id, intoId: kept.id });
    },
    async dump() {
      const rows = CALL_NUMBERS.filter(() => random.chance(0.35)).map((number) => ({
        ...{ "Call Number": number, Mobile: mobileOf(number), "Call Date": addDays(today(), -5) },
        ...{ Warranty: "In Warranty", Status: "Closed", "GD Date": day(), Engineer: random.pick(crew).name },
        ...{
          Collected: random.pick(["", "0", amount()]),
          "Actual Receive": random.pick(["", "HC-2", "400", "4821"]),
        },
      }));
      const mode = { update: true, overwrite: random.chance(0.5) };
      if (rows.length > 0)
        importIds.push((await confirmFile(admin, csvOf(...rows), { mode, settled: random.chance(0.3) })).id);
    },
    undo: async () => void (await undoImport(admin, { id: importIds.pop() ?? 999_999 })),
    async changeRate() {
      const commission = random.pick([
        { commission: amount() },
        { commissionPercent: random.between(5, 40) },
      ]);
      await addRate(admin, {
        from: addDays(day(), -2),
        engineerId: engineerId(),
        serviceCharge: amount(),
        ...commission,
      });
      if (random.chance(0.5)) await applyRates(admin, ever);
    },
    async payOut() {
      const engineers = (await previewPayouts(admin, ever)).filter(() => random.chance(0.7));
      const made = await twice(payCommissions, admin, {
        ...ever,
        engineers,
        method: random.pick(["cash", "bank"]),
      });
      return { paidOut: made.reduce((total, payout) => total + paise(payout.amount), 0) };
    },
    async reversePayout() {
      await reversePayout(admin, { id: random.pick(await listPayouts(admin, {}))?.id ?? 999_999 });
    },
  };
  return { admin, ever, steps };
}

import { sql } from "drizzle-orm";
import { queryJson } from "@/db/connection";
import { cancelContract } from "@/lib/care/contracts/change-contract";
import { sellContract } from "@/lib/care/contracts/sell-contract";
import { updateMaster } from "@/lib/directory/masters/update-master";
import { saveBilling } from "@/lib/money/billing/save-billing";
import { issueBrandInvoice } from "@/lib/money/brand-invoices/issue-brand-invoice";
import { recordBrandReceipt, reverseBrandReceipt } from "@/lib/money/brand-invoices/settle";
import { undoBrandPayout } from "@/lib/money/claims/payouts";
import { issueContractInvoice } from "@/lib/money/contracts/bill-contract";
import { recordContractPayment } from "@/lib/money/contracts/pay-contract";
import { cancelInvoice } from "@/lib/money/invoices/cancel-invoice";
import { creditInvoice } from "@/lib/money/invoices/credit-invoice";
import { issueInvoice } from "@/lib/money/invoices/issue-invoice";
import { findInvoice } from "@/lib/money/invoices/select-invoices";
import { recordPayment } from "@/lib/money/payments/record-payment";
import { today } from "@/lib/platform/settings/today";
import { updateCall } from "@/lib/service/calls/update-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { addBrandPayout } from "@/lib/transfer/payouts/add-payout";
import { addDays } from "@/lib/values/day";
import { aLine, KARNATAKA_GSTIN, SELLER } from "./billing";
import { aClaim } from "./claims";
import { saleValues } from "./contracts";
import { testDb } from "./database";
import { aMoneyCentre } from "./money-story";
import { masterId } from "./records";

export const BRAND_MONTHS = ["2026-03", "2026-04"];

const BUYER = { address: "Bengaluru", gstin: KARNATAKA_GSTIN };

/** `aMoneyCentre` with bills. Amounts repeat, so that accounts are often settled and then opened again. */
export async function aBillingCentre(random) {
  const db = await testDb();
  const { admin, steps: money } = await aMoneyCentre(random);
  const brands = [await masterId("brand", "Voltas"), await masterId("brand", "LG")];
  const warranties = [
    await masterId("warranty", "In Warranty"),
    await masterId("warranty", "Out of Warranty"),
  ];
  let named = 0;
  const day = () => addDays(today(), -random.pick([0, 2, 4, 40]));
  const anyOf = async (rows) =>
    random.pick(await queryJson(db, sql.raw(`select id from ${rows} order by id`)))?.id ?? 999_999;
  const claim = () => ({ brandId: random.pick(brands), gdDate: `${random.pick(BRAND_MONTHS)}-10` });
  const edit = async (rows, changes) => updateCall(admin, { id: await anyOf(rows), changes });
  const BRAND_INVOICES =
    "invoices where brand_id is not null and corrects_id is null and cancelled_on is null";

  await money.pay();
  await saveBilling(admin, { ...SELLER, startDay: day() });
  for (const number of [101, 102, 103, 104]) await aClaim(admin, String(number), claim());

  const { pay, refund, refundContract, reversePayment, correct, finish, bin, dump, undo } = money;
  const steps = {
    ...{ pay, refund, refundContract, reversePayment, correct, finish, bin, dump, undo },
    payBill: async () =>
      recordPayment(admin, { callId: await anyOf("calls"), amount: 590, method: "cash", day: day() }),
    bill: async () =>
      issueInvoice(admin, { callId: await anyOf("calls"), lines: [aLine(500)], buyer: { address: "Surat" } }),
    async settleBill() {
      const { callId, balance } = await findInvoice(db, await anyOf("invoices where call_id is not null"));
      await recordPayment(admin, { callId, amount: balance, method: "cash" });
    },
    async credit() {
      const lines = random.pick([undefined, [{ line: 0, amount: 100 }]]);
      await creditInvoice(admin, { id: await anyOf("invoices"), reason: "Agreed", lines });
    },
    cancel: async () => cancelInvoice(admin, { id: await anyOf("invoices"), reason: "Mistake" }),
    redate: () => edit("calls where collected > 0", random.pick([{ gdDate: day() }, { callDate: day() }])),
    moveStart: () => saveBilling(admin, { startDay: day() }),

    sell: async () => sellContract(admin, await saleValues({ price: 2400, visits: 0 })),
    payContract: async () =>
      recordContractPayment(admin, {
        contractId: await anyOf("contracts"),
        amount: 2400,
        method: "cash",
        day: day(),
      }),
    billContract: async () => issueContractInvoice(admin, { contractId: await anyOf("contracts") }),
    cancelContract: async () => cancelContract(admin, { id: await anyOf("contracts"), reason: "Moved away" }),

    // A payout's line for 101 goes to 0101 only while no call is numbered 101.
    addClaim: () => aClaim(admin, `0${101 + named++}`, claim()),
    renumber: () => edit("calls where service_charge > 0", { callNumber: String(random.between(101, 110)) }),
    editClaim: () =>
      edit(
        "calls where call_number ~ '^[0-9]'",
        random.pick([
          claim(),
          { serviceCharge: random.pick([null, 350]) },
          { warrantyId: random.pick(warranties) },
        ]),
      ),
    changePayer: () =>
      updateMaster(admin, { kind: "warranty", id: warranties[1], brandPays: random.chance(0.5) }),
    billBrand: () =>
      issueBrandInvoice(admin, {
        brandId: random.pick(brands),
        month: random.pick(BRAND_MONTHS),
        buyer: BUYER,
      }),
    async payout() {
      const id = await anyOf(BRAND_INVOICES);
      const billed = await queryJson(
        db,
        sql`select call_number from invoice_calls where invoice_id = ${id} order by call_id`,
      );
      const numbers = billed.length > 0 ? billed.map((call) => call.call_number.replace(/^0/, "")) : ["101"];
      await addBrandPayout(admin, {
        ...{ brandId: brands[0], name: `File ${++named}`, terms: { gstIncluded: true, gstRate: 18 } },
        lines: numbers.map((callNumber) => ({ callNumber, amount: 413 })),
      });
    },
    undoPayout: async () => undoBrandPayout(admin, { id: await anyOf("brand_payouts") }),
    async receipt() {
      const { id, balance } = await findInvoice(db, await anyOf(BRAND_INVOICES));
      await recordBrandReceipt(admin, { id, amount: random.pick([balance, balance, 63]) });
    },
    reverseReceipt: async () => reverseBrandReceipt(admin, { id: await anyOf("brand_receipts") }),
    async mergeBrand() {
      const [kept, gone] = brands;
      brands[1] = await masterId("brand", `Brand ${++named}`);
      await mergeMaster(admin, { kind: "brand", id: gone, intoId: kept });
    },
  };
  return { admin, steps };
}

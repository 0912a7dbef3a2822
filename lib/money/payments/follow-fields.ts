import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { hasDuty } from "@/lib/platform/access/duties";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { type ChangedCall, touching } from "@/lib/service/calls/change/announce";
import { type Author, isBookkeeping } from "@/lib/service/calls/change/source";
import type { Day } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import {
  type Account,
  balancesOf,
  isTakenIn,
  type Paise,
  receiptsOf,
  received,
  toPayment,
  toRupees,
  total,
} from "./account";
import { correctSum, noteReceived, planCorrection, replaceNoted } from "./field-rules";
import { notePayments } from "./find-payment";
import type { Payment } from "./payment";
import type { Posting } from "./posting";
import { updateAccounts } from "./update-accounts";

/** `added` gathers the payments that a form declared, for the history. */
type Entry = { author: Author; isNewCall: boolean; today: Day; added: Payment[] };

/** Finished work that is entered afterwards is not today's cash. */
function dayOfCash({ closed, gdDate, callDate }: Account, { author, isNewCall, today }: Entry): Day {
  if (closed && isBookkeeping(author)) return gdDate ?? callDate;
  return closed && isNewCall ? (gdDate ?? today) : today;
}

function followSum(posting: Posting, account: Account, entry: Entry): void {
  const { author, today } = entry;
  for (const payment of account.payments) posting.adjust(payment, -payment.imported);
  const rise = (account.collected ?? 0) - total(account.payments);
  if (author.asPayment && rise > 0) {
    const atCounter = author.asPayment.atCounter || account.engineerId === null;
    const taker = atCounter
      ? { engineerId: null, takenByName: author.actor.name }
      : { engineerId: account.engineerId, takenByName: account.engineerName };
    const day = dayOfCash(account, entry);
    posting.add(account, "payment", {
      amount: rise,
      method: author.asPayment.method,
      atCounter,
      day,
      ...taker,
    });
    if (atCounter) replaceNoted(posting, account, rise);
    entry.added.push(...account.payments.slice(-1).map(toPayment));
  }
  const mayCorrectAny = isBookkeeping(author) || hasDuty(author.actor, "cash");
  if (!mayCorrectAny && planCorrection(account).some(([payment]) => isTakenIn(account, payment, today))) {
    const message = "Cash has been handed in on this call, so only an admin can change the amount";
    throw Refusal.onField("forbidden", "collected", message);
  }
  correctSum(posting, account, dayOfCash(account, entry));
}

/** Only the noted part of what was received can be typed over. Typing more after a hand-in would hide a short one. */
function followAmount(posting: Posting, account: Account, entry: Entry): void {
  const { author, today } = entry;
  const noted = total(receiptsOf(account, "noted"));
  const hasHandIn = receiptsOf(account, "handedIn", "settled").length > 0;
  const isTyped = !isBookkeeping(author);
  if (account.actualAmount === null) {
    if (hasHandIn && isTyped && !account.hasActual) throw fromEveningCash();
    const isCorrection = !hasHandIn && (!isTyped || author.actor.role === "admin");
    if (isCorrection) noteReceived(posting, account, -noted, null);
    return;
  }
  const change = account.actualAmount - received(account);
  if (hasHandIn && (change > 0 || change < -noted)) {
    if (isTyped) throw fromEveningCash();
    return;
  }
  if (isTyped && change < -noted) {
    const direct = formatRupees(toRupees(received(account) - noted));
    throw Refusal.onField(
      "conflict",
      "actualReceive",
      `The office has already received ${direct} in payments on this call`,
    );
  }
  const isTakings = isTyped && dayOfCash(account, entry) === today;
  noteReceived(posting, account, shortOfWaiting(account, change, isTyped), isTakings ? today : null);
}

/** Only a tick brings in a payment that waits. Noting it as well would count it twice, and as cash. */
function shortOfWaiting(account: Account, change: Paise, isTyped: boolean): Paise {
  const balances = balancesOf(account);
  const waiting = balances.reduce((sum, { toConfirm }) => sum + toConfirm, 0);
  const held = balances.reduce((sum, { holds }) => sum + Math.max(holds, 0), 0);
  if (waiting <= 0 || change <= held) return change;
  if (!isTyped) return held;
  const message = `${formatRupees(toRupees(waiting))} paid on this call waits to be confirmed. Confirm it first, or leave it out of this amount.`;
  throw Refusal.onField("conflict", "actualReceive", message);
}

function fromEveningCash(): Refusal {
  return Refusal.onField(
    "conflict",
    "actualReceive",
    "This amount comes from Evening cash. An admin changes it there.",
  );
}

/** A first engineer takes over an unassigned call's cash, and an undo gives it back. */
async function withCashToMove(db: Db, author: Author, changed: ChangedCall[]): Promise<number[]> {
  const isUndo = author.source === "undo";
  const moved = changed.filter(
    ({ before, after }) =>
      before && before.engineerId !== after.engineerId && (isUndo || before.engineerId === null),
  );
  if (moved.length === 0) return [];
  const found = await queryRows<{ id: number }>(
    db,
    sql`select call_id as id from payments
      where call_id = any (${idArray(moved.map(({ id }) => id))}) and engineer_id is null and not at_counter`,
  );
  return found.map(({ id }) => id);
}

/** Adds the payments and receipts that a call's own money fields now speak of. */
export async function followMoneyFields(db: Db, author: Author, changed: ChangedCall[]): Promise<void> {
  if (author.fromLedger) return;
  const isNewCall = changed[0]?.before === null;
  const amounts = new Set(touching(changed, ["actualAmount"]));
  // A new call with only a closure code has no account yet.
  const others = touching(changed, isNewCall ? ["collected"] : ["collected", "actualReceive", "actualKind"]);
  const entry: Entry = { author, isNewCall, today: today(), added: [] };
  const ids = [...amounts, ...others, ...(await withCashToMove(db, author, changed))];
  await updateAccounts(db, author, ids, (posting, account) => {
    followSum(posting, account, entry);
    if (amounts.has(account.id)) followAmount(posting, account, entry);
  });
  if (entry.added.length > 0) await notePayments(db, author.actor, "payment", entry.added);
}

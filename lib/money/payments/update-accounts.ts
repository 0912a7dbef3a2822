import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { copyRows } from "@/db/copy";
import { refreshOpen } from "@/lib/money/billing/open-accounts";
import type { Author } from "@/lib/service/calls/change/source";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { type Account, type Balance, balancesOf, isMismatched, received, toRupees, total } from "./account";
import { followCash, giveToEngineer } from "./field-rules";
import type { AccountId, Owner } from "./owner";
import { callsAmong, contractsAmong, ofAccounts } from "./owner-sql";
import { Posting } from "./posting";
import { lockAccounts, readAccounts } from "./read-accounts";

const CALLS_AT_A_TIME = 10_000;

/** The fields of a call that repeat its account. `actual` is given only when it is to be written. */
type Copies = { id: number; collected: string | null; mismatched: boolean; actual?: string | null };

/** Brings the account's own copies up to date, and returns them if the call's are behind. A code is left alone. */
function refreshCopies(account: Account, balances: Balance[]): Copies[] {
  if (account.callId === null) return [];
  const before = { ...account };
  const sum = total(account.payments);
  if (sum !== (account.collected ?? 0)) account.collected = sum === 0 ? null : sum;
  const amount = Math.max(received(account), 0);
  const rewrites =
    (!account.hasActual || account.actualAmount !== null) && amount !== (account.actualAmount ?? 0);
  if (rewrites) account.actualAmount = account.actualNumber = amount === 0 ? null : amount;
  const mismatched = isMismatched(account, balances);
  if (!rewrites && account.collected === before.collected && mismatched === before.mismatched) return [];
  const collected = account.collected === null ? null : toRupees(account.collected);
  const actual = amount === 0 ? null : toRupees(amount).replace(/\.00$/, "");
  return [{ id: account.callId, collected, mismatched, ...(rewrites && { actual }) }];
}

async function writeCopies(db: Db, author: Author, copies: Copies[]): Promise<void> {
  if (copies.length === 0) return;
  const rows = copies.map((copy) => ({ ...copy, rewrites: "actual" in copy }));
  await changeCalls(
    db,
    { ...author, fromLedger: true },
    {
      set: {
        collected: sql`copy.collected`,
        mismatched: sql`copy.mismatched`,
        actualReceive: sql`case when copy.rewrites then copy.actual else calls.actual_receive end`,
        // An undo stores just what it is given, so the amount and its kind are spelled out.
        actualAmount: sql`case when copy.rewrites then copy.actual::numeric else calls.actual_amount end`,
        actualKind: sql`case when not copy.rewrites then calls.actual_kind when copy.actual is not null then 'amount' end`,
      },
      from: sql`json_to_recordset(${JSON.stringify(rows)}::text::json)
        as copy (id integer, collected numeric, mismatched boolean, actual text, rewrites boolean)`,
      where: sql`calls.id = copy.id`,
    },
  );
}

async function writeRows(db: Db, author: Author, { payments, noted }: Posting): Promise<void> {
  const { actor } = author;
  const importId = author.source === "import" ? author.importId : null;
  await copyRows(
    db,
    "payments",
    "call_id contract_id kind adjusts_id amount method engineer_id at_counter taken_by_name day reference entered_by_name import_id".split(
      " ",
    ),
    payments.map((row) => [
      ...[
        row.callId,
        row.contractId,
        row.kind,
        row.adjustsId,
        toRupees(row.amount),
        row.method,
        row.engineerId,
        String(row.atCounter),
      ],
      ...[row.takenByName, row.day, row.reference ?? null, actor.name, importId],
    ]),
  );
  await copyRows(
    db,
    "hand_ins",
    ["call_id", "engineer_id", "amount", "method", "day", "taken_by_id", "taken_by_name"],
    noted.map((row) => [
      row.callId,
      row.engineerId,
      toRupees(row.amount),
      "noted",
      row.day,
      actor.id,
      actor.name,
    ]),
  );
}

type Rule = (posting: Posting, account: Account) => void;

async function updateSome(db: Db, author: Author, ids: AccountId[], rule?: Rule): Promise<void> {
  await lockAccounts(db, ids);
  const posting = new Posting();
  const open: (Balance & Owner)[] = [];
  const copies: Copies[] = [];
  for (const account of await readAccounts(db, ids, author.source === "undo" ? author.importId : null)) {
    rule?.(posting, account);
    giveToEngineer(posting, account);
    followCash(posting, account);
    const balances = balancesOf(account);
    const { callId, contractId } = account;
    open.push(...balances.map((balance) => ({ ...balance, callId, contractId })));
    copies.push(...refreshCopies(account, balances));
  }
  await writeRows(db, author, posting);
  await db.execute(sql`delete from balances where ${ofAccounts(ids)}`);
  await copyRows(
    db,
    "balances",
    ["call_id", "contract_id", "engineer_id", "holds", "to_confirm", "since"],
    open.map((row) => [
      row.callId,
      row.contractId,
      row.engineerId,
      toRupees(row.holds),
      toRupees(row.toConfirm),
      row.since,
    ]),
  );
  await writeCopies(db, author, copies);
  await refreshOpen(db, { calls: callsAmong(ids), contracts: contractsAmong(ids) });
}

/**
 * Runs `rule` on each account, stores the rows that it adds, and works the balances and the call's own figures
 * out again. Whatever adds a payment, a check or a hand-in ends with this.
 */
export async function updateAccounts(db: Db, author: Author, ids: AccountId[], rule?: Rule): Promise<void> {
  const sorted = [...new Set(ids)].sort((a, b) => a - b);
  for (let start = 0; start < sorted.length; start += CALLS_AT_A_TIME) {
    await updateSome(db, author, sorted.slice(start, start + CALLS_AT_A_TIME), rule);
  }
}

import { desc, eq, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { callHistory } from "@/db/schema/call-history";
import type { handIns } from "@/db/schema/settlements";
import type { Actor } from "@/lib/platform/access/actor";
import { hasDuty } from "@/lib/platform/access/duties";
import type { Money } from "@/lib/values/money";
import type { ContractDeed, LateWorkDeed, PaymentDeed } from "./add-history";
import type { ActualKind } from "./call";
import { MEDIA_HISTORY_KEY } from "./call-media";
import type { SourceKind } from "./change/source";
import { isDeed } from "./deeds";
import { type CallField, columnName } from "./fields";
import { fieldsVisibleTo } from "./select-calls";

type Method = (typeof handIns.method.enumValues)[number];

/** Masters appear by the name that they had at the time. */
export type FieldChange = { field: CallField; from: string | null; to: string | null };

export type HistoryEntry = {
  id: number;
  at: string;
  action: (typeof callHistory.action.enumValues)[number];
  actorName: string;
  source: SourceKind | null;
  changes: FieldChange[];
  /** The names of the files added and removed. */
  media?: { added: string | null; removed: string | null };
  /** A row of the cash ledger, negative when it reverses one. Only for those who keep the cash. */
  handIn?: { amount: Money; method: Method };
  payment?: PaymentDeed;
  lateWork?: LateWorkDeed;
  contract?: ContractDeed;
  /** A step or a slot, as a `VisitDeed`. Visits build on calls, so that type cannot be named here. */
  visit?: object;
  /** Likewise a `PartDeed`. */
  part?: object;
  /** And a `BillDeed`. */
  bill?: object;
  /** An `AskDeed` and a `RatingDeed`, from the tracking page. */
  ask?: object;
  rating?: object;
  /** What Actual Receive was said to be, when its text stayed the same. */
  relabelled?: ActualKind;
};

/** A condition on a row of the history that is called `h`. */
export function madeBy(sources: SourceKind[]): SQL {
  return sql`(h.source in ${sources} is true)`;
}

function hasContent(entry: HistoryEntry): boolean {
  return entry.action !== "updated" || entry.changes.length > 0 || Boolean(entry.relabelled) || isDeed(entry);
}

/**
 * The trigger records what a payment did to the call's fields as an edit, earlier in the same transaction. The payment
 * takes those changes over, less Amount Received, which would only repeat its total.
 */
function moveEffectsToPayments(entries: HistoryEntry[]): void {
  for (const [index, entry] of entries.entries()) {
    if (!entry.payment) continue;
    for (const edit of entries.slice(index + 1)) {
      if (edit.at !== entry.at || edit.payment) break;
      if (edit.source) continue;
      const effects = edit.changes.filter(({ field }) => field === "collected" || field === "actualReceive");
      edit.changes = edit.changes.filter(
        (change) => !effects.includes(change) && change.field !== "amountReceived",
      );
      entry.changes.unshift(...effects);
    }
  }
}

/** Newest first. An edit that touched only fields hidden from the actor is left out whole. */
export async function readHistory(db: Db, actor: Actor, callId: number): Promise<HistoryEntry[]> {
  const rows = await db
    .select()
    .from(callHistory)
    .where(eq(callHistory.callId, callId))
    .orderBy(desc(callHistory.id));
  const visible = fieldsVisibleTo(actor);
  const entries = rows.map(({ id, at, action, actorName, source, changes: stored }): HistoryEntry => {
    const changes = visible.flatMap((field) => {
      const change = stored?.[columnName(field)];
      return change ? { field, from: change.fromName ?? change.from, to: change.toName ?? change.to } : [];
    });
    const files = stored?.[MEDIA_HISTORY_KEY];
    const media = files && { added: files.to, removed: files.from };
    const cash = hasDuty(actor, "cash") ? stored?.hand_in : undefined;
    const handIn = cash && { amount: cash.to as Money, method: cash.toName as Method };
    const payment = stored?.payment as PaymentDeed | undefined;
    const kind = stored?.actual_receive ? undefined : stored?.actual_kind?.to;
    const relabelled = (kind ?? undefined) as ActualKind | undefined;
    return {
      id,
      at: at.toISOString(),
      action,
      actorName,
      source,
      changes,
      media,
      handIn,
      payment,
      visit: stored?.visit,
      part: stored?.part,
      bill: stored?.bill,
      ask: stored?.ask,
      rating: stored?.rating,
      lateWork: stored?.lateWork as LateWorkDeed | undefined,
      contract: stored?.contract as ContractDeed | undefined,
      relabelled,
    };
  });
  moveEffectsToPayments(entries);
  return entries.filter(hasContent);
}

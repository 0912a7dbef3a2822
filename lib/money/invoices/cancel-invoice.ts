import { eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { invoices } from "@/db/schema/billing";
import { ACCOUNTS, reasonInput } from "@/lib/money/billing/inputs";
import { refreshOpenInvoice } from "@/lib/money/billing/open-accounts";
import type { Actor } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import type { Day } from "@/lib/values/day";
import { freeCalls, lockInvoice, tellCall } from "./corrections";
import type { Invoice } from "./invoice";
import { findInvoice, notesOf } from "./select-invoices";

export async function cancel(
  db: Db,
  actor: Actor,
  id: number,
  reason: string,
  day: Day = today(),
): Promise<Invoice> {
  const invoice = await lockInvoice(db, id);
  const { number, corrects, total } = invoice;
  if (invoice.cancelled) return invoice;
  if (invoice.locked) {
    throw new Refusal(
      "conflict",
      `The month of ${number} is locked, so it cannot be cancelled.${corrects ? "" : " Issue a credit note instead."}`,
    );
  }
  const note = (await notesOf(db, id)).find(({ cancelled }) => !cancelled);
  if (note)
    throw new Refusal(
      "conflict",
      `${note.number} corrects this invoice. Cancel that first, or credit the rest.`,
    );
  if (corrects && invoice.brandId && (await findInvoice(db, corrects.id)).state === "credited") {
    throw new Refusal(
      "conflict",
      `${corrects.number} is wholly credited, which has freed its calls. Bill them again instead.`,
    );
  }
  await db
    .update(invoices)
    .set({ cancelledOn: day, cancelledByName: actor.name, cancelReason: reason })
    .where(eq(invoices.id, id));
  await refreshOpenInvoice(db, { ...invoice, id: corrects?.id ?? id });
  await tellCall(db, actor, invoice, { deed: "cancelled", name: number, total, reason });
  if (!corrects) await freeCalls(db, actor, invoice);
  return findInvoice(db, id);
}

/** An invoice or a credit note. It keeps its number, and cancelling it again changes nothing. */
export const cancelInvoice = command({
  ...ACCOUNTS,
  input: byId.extend({ reason: reasonInput }),
  run: ({ db, actor, input }): Promise<Invoice> => cancel(db, actor, input.id, input.reason),
});

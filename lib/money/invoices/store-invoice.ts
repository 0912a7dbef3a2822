import type { Db } from "@/db/connection";
import { invoices } from "@/db/schema/billing";
import type { Billing } from "@/lib/money/billing/billing";
import { addressFault } from "@/lib/money/billing/document";
import { type DrawnUp, newToken } from "@/lib/money/billing/draw-up";
import { nextNumber } from "@/lib/money/billing/numbers";
import { refreshOpenInvoice } from "@/lib/money/billing/open-accounts";
import type { SeriesKind } from "@/lib/money/billing/series";
import type { Actor } from "@/lib/platform/access/actor";
import { Refusal } from "@/lib/platform/access/refusal";
import type { Day } from "@/lib/values/day";

export const NUMBER_CONSTRAINTS = {
  invoices_number: (): Refusal =>
    new Refusal(
      "conflict",
      "Another series has already used the next number. Change this series in the billing set-up.",
    ),
};

type About = Pick<
  typeof invoices.$inferInsert,
  "callId" | "contractId" | "estimateId" | "brandId" | "brandMonth" | "correctsId" | "reason" | "eventKey"
>;

export function checkAddress({ scheme }: Billing, { buyer, taxable }: DrawnUp): void {
  const message = addressFault(scheme, buyer, taxable);
  if (!message) return;
  throw new Refusal("invalid", message, {
    fields: { address: message },
    paths: { "buyer.address": message },
  });
}

/** Numbers a document and keeps it. `billing` and `day` must have been read under `lockBilling`. */
export async function storeInvoice(
  db: Db,
  actor: Actor,
  { billing, kind, day }: { billing: Billing; kind: SeriesKind; day: Day },
  document: DrawnUp & About,
): Promise<{ id: number; number: string }> {
  const numbered = await nextNumber(db, billing.series[kind], day);
  const [stored] = await db
    .insert(invoices)
    .values({ ...document, ...numbered, day, token: newToken(), byName: actor.name })
    .returning({ id: invoices.id });
  const id = stored?.id ?? 0;
  await refreshOpenInvoice(db, { ...document, id: document.correctsId ?? id });
  return { id, number: numbered.number };
}

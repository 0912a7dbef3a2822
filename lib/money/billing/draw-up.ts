import { randomBytes } from "node:crypto";
import { type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Db } from "@/db/connection";
import type { Actor } from "@/lib/platform/access/actor";
import { Refusal } from "@/lib/platform/access/refusal";
import { addHistory } from "@/lib/service/calls/add-history";
import type { Call } from "@/lib/service/calls/call";
import { stateOfGstin } from "@/lib/values/gst";
import { evaluateMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import type { BillDeed } from "./bill-deed";
import type { Billing } from "./billing";
import type { BilledJob, Buyer, Line, Priced } from "./document";
import type { draftInput } from "./inputs";
import { priceLines, type Taxing } from "./tax";

export type Draft = z.output<typeof draftInput>;
export type DrawnUp = Priced & Taxing & { profileId: number; buyer: Buyer; job: BilledJob | null };

/** 128 bits. Hexadecimal, since chat apps read `_` as formatting and drop a trailing `-` from a link. */
export const newToken = (): string => randomBytes(16).toString("hex");

export function refuseLine(
  kind: "invalid" | "conflict",
  index: number,
  field: string,
  message: string,
): Refusal {
  return new Refusal(kind, message, {
    fields: { [field]: message },
    paths: { [`lines.${index}.${field}`]: message },
  });
}

export function placeOf({ address, pincode }: Pick<Call, "address" | "pincode">): string | null {
  return [address, address?.includes(pincode ?? "") ? null : pincode].filter(Boolean).join(", ") || null;
}

export function customerOf({ customerName, address, pincode, whatsappNumber, contactNumber }: Call): Buyer {
  return {
    name: customerName,
    address: placeOf({ address, pincode }),
    state: null,
    gstin: null,
    phone: whatsappNumber ?? contactNumber,
  };
}

export function jobOf({ callNumber, names, modelNumber, indoorSerial, outdoorSerial }: Call): BilledJob {
  return {
    callNumber,
    appliance: `${names.brandId} ${names.productId}`,
    model: modelNumber,
    serial: indoorSerial ?? outdoorSerial,
  };
}

function checkedLines({ scheme }: Billing, lines: Draft["lines"]): Line[] {
  return lines.map((line, index) => {
    const isTaxed = scheme === "regular" && !line.covered;
    if (isTaxed && !line.hsn)
      throw refuseLine("invalid", index, "hsn", `${line.description} needs its HSN or SAC code`);
    if (isTaxed && line.gstRate === null)
      throw refuseLine("invalid", index, "gstRate", `${line.description} needs its GST rate`);
    return { ...line, gstRate: line.gstRate ?? 0 };
  });
}

/** Works out a document. What the draft does not say of its buyer is as in `usual`. */
export function drawUp(billing: Billing, draft: Draft, usual: Buyer, job: BilledJob | null): DrawnUp {
  const { name = null, address = null, state = null, gstin = null } = draft.buyer ?? {};
  const buyer = {
    name: name ?? usual.name,
    address: address ?? usual.address,
    state: state ?? stateOfGstin(gstin) ?? billing.state,
    gstin,
    phone: usual.phone,
  };
  const pricesIncludeTax = draft.pricesIncludeTax ?? billing.pricesIncludeTax;
  const priced = priceLines(billing, {
    lines: checkedLines(billing, draft.lines),
    pricesIncludeTax,
    state: buyer.state,
  });
  const checked = evaluateMoney(priced.total);
  if ("error" in checked) throw new Refusal("invalid", `The total: ${checked.error}`);
  if ((draft.shown ?? priced.total) !== priced.total) {
    throw new Refusal(
      "conflict",
      `The set-up has changed, and the total is now ${formatRupees(priced.total)}. Check it and try again.`,
    );
  }
  return { ...priced, profileId: billing.id, buyer, job };
}

/** The columns of a `Document`, for a row that is called `d`. */
export const documentColumns = (page: "bill" | "estimate"): SQL => sql`
  d.id, ${`/${page}/`}::text || d.token as path, d.day, d.buyer, d.job, d.lines, d.prices_include_tax as "pricesIncludeTax",
  (select scheme from billing_profiles where id = d.profile_id), d.inter_state as "interState",
  d.taxable::text, d.cgst::text, d.sgst::text, d.igst::text, d.round_off::text as "roundOff", d.total::text,
  d.event_key as "eventKey", d.by_name as "byName"`;

export function noteBill(db: Db, actor: Actor, callIds: number[], bill: BillDeed): Promise<void> {
  return addHistory(
    db,
    { actor },
    callIds.map((callId) => ({ callId, changes: { bill } })),
  );
}

import { sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { idArray } from "@/db/ids";
import { correctedOwner } from "@/lib/directory/appliances/corrected-owner";
import { stateOfGstin } from "@/lib/values/gst";
import type { Buyer } from "./document";
import { type Draft, placeOf } from "./draw-up";
import { readBilling } from "./read-billing";

export type CorrectedBuyer = Omit<Buyer, "phone">;

type Row = Pick<Buyer, "name" | "address" | "gstin"> & { callId: number; pincode: string | null };

/**
 * By call, the buyer that its customer's corrected details make. A firm is billed at its own address, and anyone else
 * at that of a call logged since.
 */
export async function correctedBuyers(db: Db, callIds: number[]): Promise<Map<number, CorrectedBuyer>> {
  const rows = await queryJson<Row>(
    db,
    sql`select calls.id as "callId", main.name, main.gstin,
        case when site.is_theirs then main.address else calls.address end as address,
        case when site.is_theirs then main.pincode else calls.pincode end as pincode
      from calls cross join lateral ${correctedOwner("calls.contact_number", "calls.call_date")} main
      cross join lateral (select main.address is not null
        and (main.gstin is not null or main.corrected_at > calls.created_at or calls.address is null) as is_theirs) site
      where calls.id = any (${idArray(callIds)})
        `,
  );
  const namesGstin = rows.length > 0 && (await readBilling(db))?.scheme !== "unregistered";
  return new Map(
    rows.map(({ callId, name, gstin: theirs, ...place }) => {
      const gstin = namesGstin ? theirs : null;
      return [callId, { name, gstin, address: placeOf(place), state: stateOfGstin(gstin) }];
    }),
  );
}

/** Fills in the corrected details, unless the draft names a buyer or a GSTIN of its own. */
export async function withCorrectedBuyer<Input extends Draft>(
  db: Db,
  callId: number,
  draft: Input,
): Promise<Input> {
  if (draft.buyer?.name || draft.buyer?.gstin) return draft;
  const usual = (await correctedBuyers(db, [callId])).get(callId);
  if (!usual) return draft;
  const { address, state } = draft.buyer ?? {};
  return { ...draft, buyer: { ...usual, address: address ?? usual.address, state: state ?? usual.state } };
}

import { sql } from "drizzle-orm";
import { queryJson } from "@/db/connection";
import type { Appliance } from "@/lib/directory/appliances/appliance";
import { correctedOwner } from "@/lib/directory/appliances/corrected-owner";
import { appliancesOf } from "@/lib/directory/appliances/list-appliances";
import { recordOf } from "@/lib/directory/customers/record";
import { STAFF } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { selectCall } from "@/lib/service/calls/select-calls";

type Holder = { name: string; address: string | null };

export type SaleStart = Holder & {
  callId: number;
  mobile: string;
  appliance: Pick<Appliance, "brandId" | "productId" | "modelNumber" | "indoorSerial" | "outdoorSerial">;
};

/** What a sale from this call starts with. The call keeps its old text, and may lack the serial that another has. */
export const startSale = query({
  roles: STAFF,
  input: byId,
  async run({ db, actor, input }): Promise<SaleStart> {
    const call = await selectCall(db, actor, input.id);
    const [corrected] = await queryJson<Holder>(
      db,
      sql`select fixed.name, case when fixed.corrected_at > calls.created_at or calls.address is null
          then fixed.address end as address
        from calls, lateral ${correctedOwner("calls.contact_number", "calls.call_date")} fixed where calls.id = ${call.id}`,
    );
    const { numbers } = await recordOf(db, call.contactNumber);
    const { appliances } = await appliancesOf(db, numbers, call.callDate);
    const { brandId, productId, modelNumber, indoorSerial, outdoorSerial } =
      appliances.find(({ calls }) => calls.some(({ id }) => id === call.id)) ?? call;
    return {
      callId: call.id,
      mobile: call.contactNumber,
      name: corrected?.name ?? call.customerName,
      address: corrected?.address ?? call.address,
      appliance: { brandId, productId, modelNumber, indoorSerial, outdoorSerial },
    };
  },
});

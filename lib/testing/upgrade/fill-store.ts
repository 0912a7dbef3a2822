import { createPart } from "@/lib/stock/catalogue/save-part";
import { createChallan } from "@/lib/stock/defectives/challans";
import { takeDefectives } from "@/lib/stock/defectives/change-defectives";
import { listDefectives, setReturnDays } from "@/lib/stock/defectives/list-defectives";
import { recordMovement } from "@/lib/stock/store/record-movement";

/** A brand's part is fitted on the finished call, and its defective goes back. Half a kilo of gas stays in the store. */
export async function fillStore(admin) {
  const board = await createPart(admin, {
    code: "007-A",
    name: "কন্ট্রোল বোর্ড",
    brandId: 1,
    cost: "900",
    returnable: true,
  });
  const gas = await createPart(admin, { code: "R32", name: "R32 gas", unit: "kg" });
  await recordMovement(admin, { kind: "receive", partId: gas.id, quantity: 0.5 });
  await recordMovement(admin, { kind: "receive", partId: board.id, quantity: 2, owner: "brand" });
  await recordMovement(admin, { kind: "fit", partId: board.id, quantity: 1, callId: 3 });
  const ids = (await listDefectives(admin, {})).map(({ id }) => id);
  await takeDefectives(admin, { ids });
  await createChallan(admin, { ids, carrier: "Docket 0042" });
  await setReturnDays(admin, { brandId: 1, days: 21 });
}

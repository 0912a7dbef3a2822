import { createPlan } from "@/lib/care/contracts/plans";
import { sellContract } from "@/lib/care/contracts/sell-contract";

/** Its one service is too far off to be a call yet. */
export async function fillContracts(admin) {
  const plan = await createPlan(admin, {
    name: "AC care",
    months: 12,
    price: 2400,
    visits: 1,
    partsCovered: true,
  });
  const appliance = { mobile: "9000000004", name: "Nita Shah", brandId: 1, productId: 1, serial: "IDU-4471" };
  const terms = { planId: plan.id, from: "2099-01-01", to: "2099-12-31", price: 2400, visits: 1 };
  await sellContract(admin, { ...appliance, ...terms });
}

import { listCarried } from "@/lib/money/commissions/carried";
import { previewPayouts } from "@/lib/money/commissions/due";
import { payCommissions } from "@/lib/money/commissions/pay";
import { commissionStatement } from "@/lib/money/statements/commissions";
import { createCall } from "@/lib/service/calls/create-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { anActor, callValues } from "./records";

export const MARCH = { from: "2026-03-01", to: "2026-03-31" };
export const APRIL = { from: "2026-04-01", to: "2026-04-30" };

/** An admin, two engineers, and short ways to work on their commissions. Calls are Ravi's, of March, unless told. */
export async function aPayOffice() {
  const admin = await anActor("admin");
  const ravi = (await anActor("engineer", { name: "Ravi" })).id;
  const imran = (await anActor("engineer", { name: "Imran" })).id;
  const due = (period = MARCH, more = {}) => previewPayouts(admin, { ...period, ...more });
  return {
    admin,
    ravi,
    imran,
    due,
    add: async (values) =>
      (
        await createCall(admin, {
          values: await callValues({ engineerId: ravi, gdDate: "2026-03-02", ...values }),
        })
      ).id,
    edit: (id, changes) => updateCall(admin, { id, changes }),
    pay: async (period = MARCH, more = {}) =>
      payCommissions(admin, {
        ...period,
        engineers: await due(period, more),
        method: "cash",
        day: "2026-05-02",
        ...more,
      }),
    totals: async (engineerId, period = MARCH) =>
      (await commissionStatement(admin, { ...period, engineerId })).totals,
    carried: async () =>
      (await listCarried(admin, {})).map((item) => `${item.engineerName} ${item.reason} ${item.amount}`),
  };
}

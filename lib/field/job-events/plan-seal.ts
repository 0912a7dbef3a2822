import type { Db } from "@/db/connection";
import { readPlans } from "@/lib/care/contracts/plans";
import { sameSecret, signature } from "@/lib/platform/settings/secrets";
import type { PhonePlan } from "./job-event";

/** The seal lets a phone prove, days later, that the centre did offer these terms. */
export function sealed({
  id,
  name,
  months,
  price,
  visits,
  partsCovered,
}: Omit<PhonePlan, "seal">): PhonePlan {
  const terms = { id, name, months, price, visits, partsCovered };
  return { ...terms, seal: signature("plan", JSON.stringify(terms)) };
}

/** A new session secret breaks every seal, so terms that the plan still has need none. */
export async function wasOffered(db: Db, plan: PhonePlan): Promise<boolean> {
  const { seal } = sealed(plan);
  if (sameSecret(plan.seal, seal)) return true;
  return (await readPlans(db)).some((now) => now.active && sealed(now).seal === seal);
}

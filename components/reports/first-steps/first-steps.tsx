import { cookies } from "next/headers";
import type { ReactElement } from "react";
import { getFirstSteps } from "@/lib/reports/first-steps/first-steps";
import { perform } from "@/lib/web/action";
import { Checklist } from "./checklist";
import { HIDDEN_COOKIE } from "./hidden-cookie";

export async function FirstSteps(): Promise<ReactElement | null> {
  if ((await cookies()).has(HIDDEN_COOKIE)) return null;
  const steps = await perform(getFirstSteps, {});
  return steps.ok && steps.data ? <Checklist done={steps.data} /> : null;
}

import type { ReactElement } from "react";
import { SetUpScreen } from "@/components/money/billing/set-up-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata = { title: "Billing set-up" };

export default async function BillingSetUpPage(): Promise<ReactElement> {
  return <SetUpScreen actor={await requireDuty("accounts")} />;
}

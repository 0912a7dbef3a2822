import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { PayoutsScreen } from "@/components/money/claims/payouts-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata = { title: "Brand payouts" };

export default async function PayoutsPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireDuty("accounts");
  return <PayoutsScreen searchParams={await props.searchParams} />;
}

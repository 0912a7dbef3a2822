import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { PayslipsScreen } from "@/components/money/statements/payouts/payslips-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata = { title: "Payslips" };

export default async function PayslipsPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireDuty("accounts");
  return <PayslipsScreen searchParams={await props.searchParams} />;
}

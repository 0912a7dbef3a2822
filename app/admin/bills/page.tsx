import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { BillsScreen } from "@/components/money/bills/bills-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata = { title: "Bills" };

export default async function BillsPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireDuty("accounts");
  return <BillsScreen searchParams={await props.searchParams} />;
}

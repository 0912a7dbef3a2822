import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { MonthScreen } from "@/components/money/accountant/month-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata = { title: "Accountant's month" };

export default async function MonthPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireDuty("accounts");
  return <MonthScreen searchParams={await props.searchParams} />;
}

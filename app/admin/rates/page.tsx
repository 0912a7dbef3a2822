import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { RatesScreen } from "@/components/money/rates/rates-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata = { title: "Rate cards" };

export default async function RatesPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireDuty("accounts");
  return <RatesScreen searchParams={await props.searchParams} />;
}

import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { deskOf } from "@/components/client/desk";
import { ApplyScreen } from "@/components/money/rates/apply-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata = { title: "Apply rates" };

export default async function ApplyRatesPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  const actor = await requireDuty("accounts");
  return <ApplyScreen desk={deskOf(actor)} searchParams={await props.searchParams} />;
}

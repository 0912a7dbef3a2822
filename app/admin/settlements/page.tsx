import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { SettlementsScreen } from "@/components/money/settlements/settlements-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata = { title: "Evening cash" };

export default async function SettlementsPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireDuty("cash");
  return <SettlementsScreen searchParams={await props.searchParams} />;
}

import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { ForBrandScreen } from "@/components/money/statements/for-brand-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata = { title: "Statement for the brand" };

export default async function ForBrandPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireDuty("accounts");
  return <ForBrandScreen searchParams={await props.searchParams} />;
}

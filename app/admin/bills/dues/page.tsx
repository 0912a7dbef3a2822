import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { DuesScreen } from "@/components/money/bills/dues-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata = { title: "Dues" };

export default async function DuesPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireDuty("accounts");
  return <DuesScreen searchParams={await props.searchParams} />;
}

import type { Metadata } from "next";
import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { HistoryScreen } from "@/components/transfer/imports/history/history-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata: Metadata = { title: "Import History" };

export default async function ImportHistoryPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireDuty("imports");
  return <HistoryScreen searchParams={await props.searchParams} />;
}

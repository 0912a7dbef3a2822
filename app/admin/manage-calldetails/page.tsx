import type { Metadata } from "next";
import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { FirstSteps } from "@/components/reports/first-steps/first-steps";
import { CallListScreen } from "@/components/service/calls/list/call-list-screen";
import { requireActor } from "@/lib/web/session";

export const metadata: Metadata = { title: "Call Details" };

export default async function CallListPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  const { id } = await requireActor("admin");
  // In the layout, the checklist would bring its own copy of the script that it shares with the list.
  return (
    <>
      <FirstSteps />
      <CallListScreen desk={{ role: "admin", id }} searchParams={await props.searchParams} />
    </>
  );
}

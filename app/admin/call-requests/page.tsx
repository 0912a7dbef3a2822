import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { RequestsScreen } from "@/components/service/requests/requests-screen";
import { requireActor } from "@/lib/web/session";

export const metadata = { title: "Call Requests" };

export default async function RequestsPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  const { id } = await requireActor("admin");
  return <RequestsScreen desk={{ role: "admin", id }} searchParams={await props.searchParams} />;
}

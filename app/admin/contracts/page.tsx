import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { ContractsScreen } from "@/components/care/contracts/contracts-screen";
import { requireActor } from "@/lib/web/session";

export const metadata = { title: "Contracts" };

export default async function ContractsPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireActor("admin");
  return <ContractsScreen searchParams={await props.searchParams} />;
}

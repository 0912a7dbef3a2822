import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { CustomersScreen } from "@/components/care/profiles/customers-screen";
import { requireActor } from "@/lib/web/session";

export const metadata = { title: "Customer List" };

export default async function CustomersPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireActor("admin");
  return <CustomersScreen searchParams={await props.searchParams} />;
}

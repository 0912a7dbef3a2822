import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { CustomerScreen } from "@/components/care/profiles/customer-screen";
import { requireActor } from "@/lib/web/session";

export const metadata = { title: "Customer" };

export default async function CustomerPage(props: {
  params: Promise<{ mobile: string }>;
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireActor("admin");
  return <CustomerScreen typed={(await props.params).mobile} searchParams={await props.searchParams} />;
}

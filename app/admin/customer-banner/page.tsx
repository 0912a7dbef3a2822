import type { Metadata } from "next";
import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { BannersScreen } from "@/components/care/banners/banners-screen";
import { requireActor } from "@/lib/web/session";

export const metadata: Metadata = { title: "Customer Banner" };

export default async function BannersPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireActor("admin");
  return <BannersScreen searchParams={await props.searchParams} />;
}

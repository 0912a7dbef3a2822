import type { Metadata } from "next";
import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { UsersScreen } from "@/components/directory/users/users-screen";
import { requireActor } from "@/lib/web/session";

export const metadata: Metadata = { title: "Users" };

export default async function UsersPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  const { id } = await requireActor("admin");
  return <UsersScreen adminId={id} searchParams={await props.searchParams} />;
}

import type { Metadata } from "next";
import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { BackupsScreen } from "@/components/platform/backups/backups-screen";
import { requireActor } from "@/lib/web/session";

export const metadata: Metadata = { title: "Backups" };

export default async function BackupsPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireActor("admin");
  return <BackupsScreen failed={(await props.searchParams).failed} />;
}

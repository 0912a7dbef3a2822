import type { Metadata } from "next";
import type { ReactElement } from "react";
import { SourcesScreen } from "@/components/transfer/imports/sources/sources-screen";
import { requireDuty } from "@/lib/web/session";

export const metadata: Metadata = { title: "Import Sources" };

export default async function ImportSourcesPage(): Promise<ReactElement> {
  await requireDuty("imports");
  return <SourcesScreen />;
}

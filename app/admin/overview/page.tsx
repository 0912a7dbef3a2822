import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OverviewScreen } from "@/components/reports/overview/overview-screen";
import { requireActor } from "@/lib/web/session";

export const metadata: Metadata = { title: "Overview" };

export default async function OverviewPage(): Promise<ReactElement> {
  await requireActor("admin");
  return <OverviewScreen />;
}

import type { Metadata } from "next";
import type { ReactElement } from "react";
import { AppSettingsScreen } from "@/components/field/app-settings/app-settings-screen";
import { requireActor } from "@/lib/web/session";

export const metadata: Metadata = { title: "Engineer App" };

export default async function EngineerAppPage(): Promise<ReactElement> {
  await requireActor("admin");
  return <AppSettingsScreen />;
}

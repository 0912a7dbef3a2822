import type { Metadata } from "next";
import type { ReactElement } from "react";
import { UpdatesScreen } from "@/components/messaging/updates/updates-screen";
import { viewUpdates } from "@/lib/messaging/updates/list-updates";
import { settings } from "@/lib/platform/settings/settings";
import { requireActor } from "@/lib/web/session";

export const metadata: Metadata = { title: "Customer Updates" };

export default async function CustomerUpdatesPage(): Promise<ReactElement> {
  const actor = await requireActor("admin");
  const { WHATSAPP_PROVIDER, TIME_ZONE } = settings();
  return (
    <UpdatesScreen first={await viewUpdates(actor, {})} provider={WHATSAPP_PROVIDER} timeZone={TIME_ZONE} />
  );
}

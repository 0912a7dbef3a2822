import type { Metadata } from "next";
import type { ReactElement } from "react";
import { BroadcastScreen } from "@/components/broadcast/broadcast-screen";
import { currentBackEnd } from "@/lib/media/storage/storage";
import { settings } from "@/lib/settings/settings";
import { today } from "@/lib/settings/today";
import { requireActor } from "@/lib/web/session";

export const metadata: Metadata = { title: "WhatsApp Broadcast" };

export default async function BroadcastPage(): Promise<ReactElement> {
  await requireActor("admin");
  const { WHATSAPP_PROVIDER, TIME_ZONE } = settings();
  return (
    <BroadcastScreen
      provider={WHATSAPP_PROVIDER}
      backEnd={currentBackEnd()}
      today={today()}
      timeZone={TIME_ZONE}
    />
  );
}

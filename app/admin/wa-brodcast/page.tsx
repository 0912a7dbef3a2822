import type { Metadata } from "next";
import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { BroadcastScreen } from "@/components/messaging/broadcasts/broadcast-screen";
import { readOpening } from "@/components/messaging/broadcasts/read-opening";
import { settings } from "@/lib/platform/settings/settings";
import { today } from "@/lib/platform/settings/today";
import { currentBackEnd } from "@/lib/platform/uploaded-files/storage";
import { requireActor } from "@/lib/web/session";

export const metadata: Metadata = { title: "WhatsApp Broadcast" };

export default async function BroadcastPage({
  searchParams,
}: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireActor("admin");
  const opening = await readOpening(await searchParams);
  const { WHATSAPP_PROVIDER, TIME_ZONE } = settings();
  return (
    <BroadcastScreen
      key={JSON.stringify(opening.fetched.range)}
      opening={opening}
      provider={WHATSAPP_PROVIDER}
      backEnd={currentBackEnd()}
      today={today()}
      timeZone={TIME_ZONE}
    />
  );
}

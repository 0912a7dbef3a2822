import type { ReactElement, ReactNode } from "react";
import { TimeZoneProvider } from "@/components/client/time-zone";
import { BusinessProvider } from "@/components/shell/business-context";
import { getBusiness } from "@/lib/directory/business/business";
import { GUEST } from "@/lib/platform/access/actor";
import { settings } from "@/lib/platform/settings/settings";

/** Puts the business's name and phone in the top bar of whatever it wraps, and gives that its time zone. */
export async function WithBusiness({ children }: { children: ReactNode }): Promise<ReactElement> {
  return (
    <BusinessProvider business={await getBusiness(GUEST, {})}>
      <TimeZoneProvider timeZone={settings().TIME_ZONE}>{children}</TimeZoneProvider>
    </BusinessProvider>
  );
}

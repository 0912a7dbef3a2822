import type { ReactElement } from "react";
import { BannerStrip } from "@/components/care/banners/banner-strip";
import { PleaseWait } from "@/components/directory/business/please-wait";
import { PublicPage } from "@/components/directory/business/public-page";
import { listActiveBanners } from "@/lib/care/banners/banners";
import { getBookingChoices } from "@/lib/care/booking/booking";
import { getBusiness } from "@/lib/directory/business/business";
import { GUEST } from "@/lib/platform/access/actor";
import { turnAway } from "@/lib/web/visitor";
import { BookingForm } from "./booking-form";

export async function BookingScreen(): Promise<ReactElement> {
  const turnedAway = await turnAway();
  if (turnedAway) return <PleaseWait {...turnedAway} />;
  const [business, banners, choices] = await Promise.all([
    getBusiness(GUEST, {}),
    listActiveBanners(GUEST, {}),
    getBookingChoices(GUEST, {}),
  ]);
  const isOpen = choices.services.length > 0;
  return (
    <PublicPage business={business}>
      <BannerStrip banners={banners} />
      <div>
        <h1 className="font-semibold text-xl tracking-tight">Book a service</h1>
        <p className="mt-1 text-muted-foreground">
          {isOpen
            ? "Tell us what you need. You get a link to follow your booking."
            : "We are not taking bookings online just now. Please call us."}
        </p>
      </div>
      {isOpen && <BookingForm {...choices} formKey={crypto.randomUUID()} />}
    </PublicPage>
  );
}

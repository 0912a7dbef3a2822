import type { Metadata } from "next";
import { getBusiness } from "@/lib/directory/business/business";
import { GUEST } from "@/lib/platform/access/actor";

export { BookingScreen as default } from "@/components/care/booking/booking-screen";

export async function generateMetadata(): Promise<Metadata> {
  const { name } = await getBusiness(GUEST, {});
  return {
    title: { absolute: name ? `Book a service · ${name}` : "Book a service" },
    description: "Book a repair or service visit, and follow it online.",
  };
}

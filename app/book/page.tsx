import type { Metadata } from "next";
import { GUEST } from "@/lib/access/actor";
import { getBusiness } from "@/lib/business/business";

export { BookingScreen as default } from "@/components/booking/booking-screen";

export async function generateMetadata(): Promise<Metadata> {
  const { name } = await getBusiness(GUEST, {});
  return {
    title: { absolute: name ? `Book a service · ${name}` : "Book a service" },
    description: "Book a repair or service visit, and follow it online.",
  };
}

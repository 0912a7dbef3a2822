"use server";

import { headers } from "next/headers";
import { bookService } from "@/lib/booking/booking";
import { type Outcome, perform } from "@/lib/web/action";
import { clientAddress } from "@/lib/web/client-address";

type Booking = Omit<Parameters<typeof bookService>[1], "clientAddress">;

export async function bookServiceAction(booking: Booking): Promise<Outcome<string>> {
  return perform(bookService, { ...booking, clientAddress: clientAddress(await headers()) });
}

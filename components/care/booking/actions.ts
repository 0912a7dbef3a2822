"use server";

import { headers } from "next/headers";
import { bookService } from "@/lib/care/booking/booking";
import { clientAddress } from "@/lib/rest/client-address";
import { type Outcome, perform } from "@/lib/web/action";

type Booking = Omit<Parameters<typeof bookService>[1], "clientAddress">;

export async function bookServiceAction(booking: Booking): Promise<Outcome<string>> {
  return perform(bookService, { ...booking, clientAddress: clientAddress(await headers()) });
}

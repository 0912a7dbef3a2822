"use server";

import { bookService } from "@/lib/care/booking/booking";
import { type Outcome, perform } from "@/lib/web/action";
import { asVisitor } from "@/lib/web/visitor";

type Booking = Omit<Parameters<typeof bookService>[1], "clientAddress">;

export async function bookServiceAction(booking: Booking): Promise<Outcome<string>> {
  return asVisitor({ byLink: false }, (clientAddress) => perform(bookService, { ...booking, clientAddress }));
}

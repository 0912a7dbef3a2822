import { after } from "next/server";
import { deliverWaiting, hasOutboxTimer } from "@/lib/messaging/delivery/background";

/** A write's messages leave as soon as it is answered. On a host without a timer, reads carry the retries. */
export function deliverAfter(request: "read" | "write"): void {
  if (request === "write" || !hasOutboxTimer()) after(deliverWaiting);
}

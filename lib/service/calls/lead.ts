import { formatDay } from "@/lib/values/day";
import type { Call } from "./call";

/** The job as plain lines, for pasting into WhatsApp. */
export function leadText(call: Call): string {
  const lines = {
    "Call No": call.callNumber,
    Customer: call.customerName,
    Mobile: call.contactNumber,
    Address: call.address,
    Route: call.route,
    Brand: call.names.brandId,
    Product: call.names.productId,
    Warranty: call.names.warrantyId,
    "Service Type": call.names.serviceTypeId,
    "Visit Date": call.visitDate && formatDay(call.visitDate),
    Remarks: call.remarks,
  };
  return Object.entries(lines)
    .filter(([, value]) => value)
    .map(([label, value]) => `${label}: ${value}`)
    .join("\n");
}

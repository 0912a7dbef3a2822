import type { Call } from "@/lib/service/calls/call";

const KEY = "callbook:duplicated-call";

export type DuplicatedCustomer = Pick<
  Call,
  "customerName" | "contactNumber" | "whatsappNumber" | "address" | "route"
>;

export function handOverDuplicate({
  customerName,
  contactNumber,
  whatsappNumber,
  address,
  route,
}: Call): void {
  sessionStorage.setItem(
    KEY,
    JSON.stringify({ customerName, contactNumber, whatsappNumber, address, route }),
  );
}

/** Gives the handed-over customer once, so that the next new call starts empty. */
export function takeDuplicate(): DuplicatedCustomer | null {
  const stored = sessionStorage.getItem(KEY);
  sessionStorage.removeItem(KEY);
  return stored ? JSON.parse(stored) : null;
}

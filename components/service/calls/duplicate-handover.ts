import type { Call } from "@/lib/service/calls/call";
import { pincodeIn } from "@/lib/values/pincode";

const KEY = "callbook:duplicated-call";

export type DuplicatedCustomer = Pick<
  Call,
  "customerName" | "contactNumber" | "whatsappNumber" | "address" | "route" | "pincode"
>;

export function handOverDuplicate({
  customerName,
  contactNumber,
  whatsappNumber,
  address,
  route,
  pincode,
}: Call): void {
  // One that the address gives is left out, so that it follows if the address is then changed.
  const ownPincode = pincode === pincodeIn(address) ? null : pincode;
  sessionStorage.setItem(
    KEY,
    JSON.stringify({ customerName, contactNumber, whatsappNumber, address, route, pincode: ownPincode }),
  );
}

/** Gives the handed-over customer once, so that the next new call starts empty. */
export function takeDuplicate(): DuplicatedCustomer | null {
  const stored = sessionStorage.getItem(KEY);
  sessionStorage.removeItem(KEY);
  return stored ? JSON.parse(stored) : null;
}

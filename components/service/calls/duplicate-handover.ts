import type { Call, CallValues } from "@/lib/service/calls/call";
import { pincodeIn } from "@/lib/values/pincode";

const KEY = "callbook:duplicated-call";

type Values = { [Field in keyof CallValues]?: CallValues[Field] | null };

/** Whoever duplicates a call has seen it, so the form asks about an open call only when told to. */
type Handover = Values & { asksIfOpen?: true };

const handOver = (values: Handover): void => sessionStorage.setItem(KEY, JSON.stringify(values));

export const handOverNewCall = (values: Values): void => handOver({ ...values, asksIfOpen: true });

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
  handOver({ customerName, contactNumber, whatsappNumber, address, route, pincode: ownPincode });
}

/** Gives the handed-over customer once, so that the next new call starts empty. */
export function takeDuplicate(): Handover | null {
  const stored = sessionStorage.getItem(KEY);
  sessionStorage.removeItem(KEY);
  return stored ? JSON.parse(stored) : null;
}

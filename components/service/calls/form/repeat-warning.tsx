import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { formatDay, readDay } from "@/lib/values/day";
import { CallLink } from "./call-link";
import type { FormValues } from "./form-values";

const COMPARED = [
  "callDate",
  "contactNumber",
  "brandId",
  "productId",
  "serviceTypeId",
  "indoorSerial",
  "outdoorSerial",
] as const;

export function RepeatWarning(): ReactElement | null {
  const [callDate, contactNumber, brandId, productId, serviceTypeId, indoorSerial, outdoorSerial] = useWatch<
    FormValues,
    typeof COMPARED
  >({ name: COMPARED });
  const draft = { callDate, contactNumber, brandId, productId, serviceTypeId, indoorSerial, outdoorSerial };
  const ready = brandId && productId && readDay(callDate);
  // Without the last answer, the warning would blink at each letter of a serial.
  const { data } = useScreenQuery("findRepeated", ready ? draft : null, { keepPreviousData: Boolean(ready) });
  const earlier = data?.[0];
  if (!earlier) return null;
  return (
    <p role="status" className="wrap-anywhere border-t bg-warning-tint px-3 py-1.5 text-warning">
      Repeat repair: <CallLink id={earlier.id}>{earlier.callNumber ?? "a call"}</CallLink> for this product
      was finished on {formatDay(earlier.gdDate)}. The brand may refuse to pay.
    </p>
  );
}

import { ShieldCheck } from "lucide-react";
import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { contractPath } from "@/components/client/desk";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Button } from "@/components/ui/button";
import { readTypedDay } from "@/lib/values/typed-day";
import { coverTerms } from "../appliance-facts";
import { useCallForm, useFormSetup } from "./form-context";
import type { FormValues } from "./form-values";

const WATCHED = [
  "callDate",
  "contactNumber",
  "brandId",
  "productId",
  "indoorSerial",
  "outdoorSerial",
  "warrantyId",
] as const;

/** Appears once what is typed is an appliance that a contract covers on the call's date. */
export function CoverNotice(): ReactElement | null {
  const { role, userId, choices } = useFormSetup();
  const { change, setFocus } = useCallForm();
  const [day, mobile, brandId, productId, indoorSerial, outdoorSerial, warrantyId] = useWatch<
    FormValues,
    typeof WATCHED
  >({
    name: WATCHED,
  });
  const callDate = readTypedDay(day);
  const contactNumber = mobile.length === 10 ? mobile : "";
  const isNamed = brandId && ((contactNumber && productId) || indoorSerial || outdoorSerial);
  const draft =
    isNamed && callDate ? { callDate, contactNumber, brandId, productId, indoorSerial, outdoorSerial } : null;
  // Without the last answer, the notice would blink at each letter of a serial.
  const { data: cover, error } = useScreenQuery("findCover", draft, { keepPreviousData: draft !== null });
  if (!cover || error) return null;
  const terms = choices.warranty.find(({ id }) => id === cover.warrantyId);

  function setTerms(): void {
    change("warrantyId", String(terms?.id));
    setFocus("warrantyId");
  }

  return (
    <section
      aria-label="Contract"
      className="col-span-full flex flex-wrap items-center gap-x-3 gap-y-2 rounded-md bg-success-tint px-3 py-2"
    >
      <ShieldCheck className="size-4 text-success" />
      <p role="status" className="wrap-anywhere min-w-48 flex-1">
        Covered by{" "}
        <a
          href={contractPath({ role, id: userId }, cover.contractId)}
          target="_blank"
          rel="noreferrer"
          className="link underline"
        >
          {cover.number}
        </a>{" "}
        {coverTerms(cover)}
      </p>
      {terms && String(terms.id) !== warrantyId && (
        <Button variant="outline" size="sm" onClick={setTerms}>
          Set warranty to {terms.name}
        </Button>
      )}
    </section>
  );
}

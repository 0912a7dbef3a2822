import type { ReactElement, RefObject } from "react";
import { useWatch } from "react-hook-form";
import { useScreenQuery } from "@/components/client/use-screen-query";
import type { Appliance } from "@/lib/directory/appliances/appliance";
import { readTypedDay } from "@/lib/values/typed-day";
import { ApplianceChoices } from "../appliance-choices";
import { APPLIANCE_FIELDS } from "../appliance-facts";
import { useCallForm } from "./form-context";
import type { FormValues } from "./form-values";

const WATCHED = ["callDate", "brandId", "productId", "indoorSerial", "outdoorSerial"] as const;

type Props = {
  mobile: string;
  /** The last one chosen, which may have been offered for a mistyped mobile. */
  filled: RefObject<Appliance | null>;
  onChoose: () => void;
};

/** Offers the appliances of a known mobile to a new call. */
export function KnownAppliances({ mobile, filled, onChoose }: Props): ReactElement | null {
  const { change, getValues } = useCallForm();
  const [callDate, ...typed] = useWatch<FormValues, typeof WATCHED>({ name: WATCHED });
  const { data } = useScreenQuery("listAppliances", { mobile, day: readTypedDay(callDate) ?? "" });

  if (!data?.appliances.length) return null;

  const isChosen = ({ brandId, productId, indoorSerial, outdoorSerial }: Appliance): boolean =>
    [brandId, productId, indoorSerial, outdoorSerial].every(
      (value, index) => String(value ?? "") === typed[index],
    );

  function choose(appliance: Appliance): void {
    const previous = data?.appliances.find(isChosen) ?? filled.current;
    for (const field of APPLIANCE_FIELDS) {
      // What it does not know stays as typed, but nothing is left over from another appliance.
      const isLeftOver = String(previous?.[field]) === getValues(field);
      if (appliance[field] !== null || isLeftOver) change(field, String(appliance[field] ?? ""));
    }
    filled.current = appliance;
    onChoose();
  }

  return (
    <ApplianceChoices
      appliances={data.appliances}
      isChosen={isChosen}
      onChoose={choose}
      className="border-t px-3 py-2"
    />
  );
}

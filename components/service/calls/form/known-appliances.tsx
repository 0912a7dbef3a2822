import { Check } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import { useWatch } from "react-hook-form";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Button } from "@/components/ui/button";
import type { Appliance } from "@/lib/directory/appliances/appliance";
import { readTypedDay } from "@/lib/values/typed-day";
import { APPLIANCE_FIELDS, applianceFacts, CoverBadge } from "../appliance-facts";
import { useCallForm } from "./form-context";
import type { FormValues } from "./form-values";

const SHOWN = 6;
const WATCHED = ["callDate", "brandId", "productId", "indoorSerial", "outdoorSerial"] as const;

/** Offers the appliances of a known mobile to a new call. */
export function KnownAppliances({ mobile }: { mobile: string }): ReactElement | null {
  const { change, getValues } = useCallForm();
  const [callDate, ...typed] = useWatch<FormValues, typeof WATCHED>({ name: WATCHED });
  const { data } = useScreenQuery("listAppliances", { mobile, day: readTypedDay(callDate) ?? "" });
  const [showsAll, setShowsAll] = useState(false);
  const filled = useRef<Appliance>(null);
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
  }

  return (
    <fieldset aria-label="Their appliances" className="min-w-0 border-t px-3 py-2">
      <p className="mb-1.5 text-muted-foreground text-xs">Is it one of their appliances?</p>
      <div className="flex flex-wrap items-stretch gap-2">
        {data.appliances.slice(0, showsAll ? undefined : SHOWN).map((appliance) => (
          <button
            key={appliance.key}
            type="button"
            aria-pressed={isChosen(appliance)}
            className="wrap-anywhere rounded-md border border-input bg-card px-2.5 py-1.5 text-left hover:bg-muted aria-pressed:border-primary aria-pressed:bg-primary-tint max-md:w-full"
            onClick={() => choose(appliance)}
          >
            <span className="flex flex-wrap items-center gap-x-2 font-medium">
              {appliance.brand} {appliance.product} <CoverBadge appliance={appliance} />
              {isChosen(appliance) && <Check className="size-4 text-primary" />}
            </span>
            <span className="text-muted-foreground text-xs">{applianceFacts(appliance)}</span>
          </button>
        ))}
        {!showsAll && data.appliances.length > SHOWN && (
          <Button variant="ghost" size="sm" className="self-center" onClick={() => setShowsAll(true)}>
            Show all {data.appliances.length}
          </Button>
        )}
      </div>
    </fieldset>
  );
}

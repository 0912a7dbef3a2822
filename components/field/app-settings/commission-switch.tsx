"use client";

import { type ReactElement, useId } from "react";
import { Switch } from "@/components/ui/switch";
import type { PhoneSettings } from "@/lib/field/app-settings/phone-settings";
import { savePhoneSettingsAction } from "./actions";
import { useSavedTick } from "./use-saved-tick";

export function CommissionSwitch({ showsCommission }: PhoneSettings): ReactElement {
  const id = useId();
  const tick = useSavedTick(
    showsCommission,
    (shown) => savePhoneSettingsAction({ showsCommission: shown }),
    (shown) => (shown ? "Engineers now see their commission" : "Engineers no longer see their commission"),
  );
  return (
    <section className="flex flex-col gap-2">
      <h2 className="font-semibold text-base">Commission</h2>
      <div className="flex items-center justify-between gap-4 rounded-md border bg-card px-3 py-2.5">
        <div>
          <label htmlFor={id} className="font-medium">
            Engineers see their commission of this month
          </label>
          <p id={`${id}-hint`} className="text-muted-foreground">
            Each sees only his own.
          </p>
        </div>
        <Switch id={id} aria-describedby={`${id}-hint`} {...tick} />
      </div>
    </section>
  );
}

import { Check } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import type { Appliance } from "@/lib/directory/appliances/appliance";
import { applianceFacts, CoverBadge } from "./appliance-facts";

const SHOWN = 6;

type Props = {
  appliances: Appliance[];
  isChosen: (appliance: Appliance) => boolean;
  onChoose: (appliance: Appliance) => void;
  className: string;
};

export function ApplianceChoices({ appliances, isChosen, onChoose, className }: Props): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <fieldset aria-label="Their appliances" className={`min-w-0 ${className}`}>
      <p className="mb-1.5 text-muted-foreground text-xs">Is it one of their appliances?</p>
      <div className="flex flex-wrap items-stretch gap-2">
        {appliances.slice(0, showsAll ? undefined : SHOWN).map((appliance) => (
          <button
            key={appliance.key}
            type="button"
            aria-pressed={isChosen(appliance)}
            className="wrap-anywhere rounded-md border border-input bg-card px-2.5 py-1.5 text-left hover:bg-muted aria-pressed:border-primary aria-pressed:bg-primary-tint max-md:w-full"
            onClick={() => onChoose(appliance)}
          >
            <span className="flex flex-wrap items-center gap-x-2 font-medium">
              {appliance.brand} {appliance.product} <CoverBadge appliance={appliance} />
              {isChosen(appliance) && <Check className="size-4 text-primary" />}
            </span>
            <span className="text-muted-foreground text-xs">{applianceFacts(appliance)}</span>
          </button>
        ))}
        {!showsAll && appliances.length > SHOWN && (
          <Button variant="ghost" size="sm" className="self-center" onClick={() => setShowsAll(true)}>
            Show all {appliances.length}
          </Button>
        )}
      </div>
    </fieldset>
  );
}

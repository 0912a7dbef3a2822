import type { ReactElement } from "react";
import { useChange } from "@/components/shell/use-change";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import type { Consent } from "@/lib/customers/consent";
import { formatInstant } from "@/lib/values/day";
import { recordConsentAction } from "./actions";

const STATES = {
  agreed: { label: "Agreed", tone: "success", button: "Record consent" },
  optedOut: { label: "Opted out", tone: "danger", button: "Record opt-out" },
} as const;

function origin({ source, recordedBy }: Consent): string {
  if (source === "staff") return `Recorded by ${recordedBy}`;
  return source === "booking" ? "Ticked when booking" : "Replied STOP";
}

type ConsentPanelProps = { phone: string; consent: Consent | null; timeZone: string; onChange: () => void };

export function ConsentPanel({ phone, consent, timeZone, onChange }: ConsentPanelProps): ReactElement {
  const [change, busy] = useChange();
  const shown = consent && STATES[consent.state];
  return (
    <>
      <p role="status" className="flex flex-wrap items-center gap-2 text-muted-foreground">
        <Badge tone={shown?.tone}>{shown?.label ?? "Not asked"}</Badge>
        {consent
          ? `${origin(consent)}, ${formatInstant(consent.recordedAt, timeZone)}`
          : "Gets service messages, but no marketing."}
      </p>
      <div className="mt-3 flex gap-2">
        {(["agreed", "optedOut"] as const).map((state) => (
          <Button
            key={state}
            variant="outline"
            size="sm"
            disabled={busy || consent?.state === state}
            onClick={() => change(() => recordConsentAction({ phone, state }), onChange)}
          >
            {STATES[state].button}
          </Button>
        ))}
      </div>
    </>
  );
}

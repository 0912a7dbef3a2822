import type { ReactElement } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/client/use-change";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import type { Consent } from "@/lib/directory/customers/answers";
import { formatInstant } from "@/lib/values/day";
import { recordConsentAction } from "./actions";

const STATES = {
  agreed: { label: "Agreed", tone: "success", button: "Record consent" },
  noOffers: { label: "No offers", tone: "warning", button: "Record no offers" },
  optedOut: { label: "Opted out", tone: "danger", button: "Record opt-out" },
} as const;

const ORIGINS = {
  booking: "Ticked when booking",
  reply: "Replied STOP",
  whatsapp: "Stopped offers in WhatsApp",
};

function origin({ source, recordedBy, phone }: Consent, shownPhone: string): string {
  const how = source === "staff" ? `Recorded by ${recordedBy}` : ORIGINS[source];
  return phone === shownPhone ? how : `${how} on ${phone}`;
}

export function ConsentBadge({ consent }: { consent: Consent | null }): ReactElement {
  const shown = consent && STATES[consent.state];
  return <Badge tone={shown?.tone}>{shown?.label ?? "Not asked"}</Badge>;
}

type ConsentPanelProps = { phone: string; consent: Consent | null; timeZone: string };

export function ConsentPanel({ phone, consent, timeZone }: ConsentPanelProps): ReactElement {
  const [change, busy] = useChange();

  function record(state: Consent["state"]): void {
    const seen = consent?.recordedAt ?? null;
    change(
      () => recordConsentAction({ phone, state, seen }),
      (holding) => {
        if (!holding || holding.state === state) return;
        toast.warning(`It stays ${STATES[holding.state].label}. Open ${holding.phone} to change that.`);
      },
    );
  }

  return (
    <>
      <p role="status" className="flex flex-wrap items-center gap-2 text-muted-foreground">
        <ConsentBadge consent={consent} />
        {consent && (
          <span>{`${origin(consent, phone)}, ${formatInstant(consent.recordedAt, timeZone)}`}</span>
        )}
        {(!consent || consent.state === "noOffers") && <span>Gets service messages, but no marketing.</span>}
      </p>
      <div className="mt-3 flex flex-wrap gap-2">
        {(["agreed", "noOffers", "optedOut"] as const).map((state) => (
          <Button key={state} variant="outline" size="sm" disabled={busy} onClick={() => record(state)}>
            {STATES[state].button}
          </Button>
        ))}
      </div>
    </>
  );
}

import type { ReactElement } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/client/use-change";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { type Facts, KINDS, type SetUp, type UpdateKind } from "@/lib/messaging/updates/update";
import { chatWords } from "@/lib/messaging/updates/words";
import type { ProviderName } from "@/lib/messaging/whatsapp/provider";
import { countOf } from "@/lib/values/text";
import { retryUpdatesAction, turnOffUpdateAction } from "./actions";

type KindRowProps = {
  kind: UpdateKind;
  setUp?: SetUp;
  provider?: ProviderName;
  sample: Facts;
  origin: string;
  onEdit: () => void;
  onChanged: () => void;
};

export function KindRow({
  kind,
  setUp,
  provider,
  sample,
  origin,
  onEdit,
  onChanged,
}: KindRowProps): ReactElement {
  const [change, busy] = useChange();
  const { label, when } = KINDS[kind];
  const isOn = setUp?.active && setUp.provider === provider;

  function retried(count: number): void {
    toast.success(`${countOf(count, "message")} will be tried again`);
    onChanged();
  }

  return (
    <li aria-label={label} className="grid items-start gap-x-4 gap-y-2 p-3 md:grid-cols-[18rem_1fr_10rem]">
      <div>
        <h2 className="font-medium">
          {label} <Badge tone={isOn ? "success" : "neutral"}>{isOn ? "On" : "Off"}</Badge>
        </h2>
        <p className="text-muted-foreground text-xs">{when}</p>
      </div>
      <div className="flex min-w-0 flex-col gap-1">
        <p className="wrap-anywhere whitespace-pre-wrap">{chatWords(kind, setUp, sample, origin)}</p>
        {setUp && (
          <p className="text-muted-foreground text-xs">
            Template {setUp.template.name}
            {setUp.template.marketing && ". It is marketing, so it goes only to those who agreed to offers"}
          </p>
        )}
        {setUp?.active && !isOn && (
          <p className="text-danger">
            Its template belongs to a provider that is no longer set up, so nothing is sent.
          </p>
        )}
        {isOn && setUp.fault && (
          <p
            role="alert"
            className="flex flex-wrap items-center justify-between gap-2 rounded-md bg-danger-tint p-2 text-danger"
          >
            Not being sent: {setUp.fault}
            <Button
              variant="outline"
              size="sm"
              disabled={busy}
              onClick={() => change(() => retryUpdatesAction(kind), retried)}
            >
              Retry failed
            </Button>
          </p>
        )}
      </div>
      <div className="flex gap-1.5 md:justify-end">
        {provider && (
          <Button variant="outline" size="sm" onClick={onEdit}>
            {isOn ? "Change" : "Set up"}
          </Button>
        )}
        {setUp?.active && (
          <Button
            variant="ghost"
            size="sm"
            disabled={busy}
            onClick={() => change(() => turnOffUpdateAction(kind), onChanged)}
          >
            Turn off
          </Button>
        )}
      </div>
    </li>
  );
}

import type { ReactElement } from "react";
import { useDesk } from "@/components/client/desk-context";
import { callPath } from "@/components/money/statements/statement-params";
import { Badge, type Tone } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import {
  CONTRACT_STATES,
  type Contract,
  type ContractService,
  SERVICE_STATES,
} from "@/lib/care/contracts/contract";

const TONES: Partial<Record<Contract["state"] | ContractService["state"], Tone>> = {
  upcoming: "primary",
  running: "success",
  ended: "warning",
  open: "primary",
  done: "success",
  dropped: "danger",
};

export function ContractBadge({ state, renewal }: Contract): ReactElement {
  if (state === "ended" && renewal) return <Badge>Renewed</Badge>;
  return <Badge tone={TONES[state]}>{CONTRACT_STATES[state]}</Badge>;
}

export function ServiceBadge({ state }: ContractService): ReactElement {
  return <Badge tone={TONES[state]}>{SERVICE_STATES[state]}</Badge>;
}

export function CallNumber({ id, callNumber }: { id: number; callNumber: string | null }): ReactElement {
  return (
    <Link href={callPath(useDesk(), {}, id)} className="link">
      {callNumber ?? "View call"}
    </Link>
  );
}

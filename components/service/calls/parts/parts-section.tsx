import { Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useOnDemand } from "@/components/client/use-on-demand";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { hasDuty } from "@/lib/platform/access/duties";
import type { Call } from "@/lib/service/calls/call";
import { describeQuantity } from "@/lib/stock/catalogue/part";
import type { Defective } from "@/lib/stock/defectives/defective";
import type { Movement } from "@/lib/stock/ledger/movement";
import { describeLine, isAwaited, ownerInStock, type PartLine } from "@/lib/stock/lines/line";
import type { CallParts } from "@/lib/stock/store/call-parts";
import { Section } from "../view/section";
import { useSheet } from "../view/sheet-context";
import { ActionButtons, type RowActions } from "./action-buttons";
import { CallLine } from "./call-line";
import { issuing, notNeeded, otherStock, requestedAgain, reversing, settingAside, takingBack } from "./deeds";
import { asking, fitting, type PartQuestion } from "./questions";
import { useDeeds } from "./use-deeds";

const loadDialog = (): Promise<typeof import("./part-dialog")> => import("./part-dialog");

type Props = { call: Call; parts: CallParts; refresh: () => Promise<void> };

export function PartsSection({ call, parts, refresh }: Props): ReactElement {
  const { desk, today } = useSheet();
  const { run, offer, busy } = useDeeds(refresh);
  const [question, setQuestion] = useState<PartQuestion | null>(null);
  const [doubted, setDoubted] = useState<Movement | null>(null);
  // Fetched ahead, so that a code scanned straight after the click is not lost.
  const dialog = useOnDemand(loadDialog, !call.inBin);
  const keepsStore = hasDuty(desk, "store");
  const askedOf = { ...call, engineer: call.engineerName };
  const fitOf = (line: PartLine): Movement | undefined => parts.fits.find(({ lineId }) => lineId === line.id);
  const defectivesOf = (line: PartLine): Defective[] =>
    parts.defectives.filter(({ lineId }) => lineId === line.id);

  function actionsFor(line: PartLine): RowActions {
    const { state, engineerId } = line;
    const { live, engineerId: takerId } = line.call;
    const drop = (isAwaited(state) || state === "received") && offer(notNeeded(line));
    if (!keepsStore) return { shown: [drop] };
    const inStock = live && isAwaited(state) && ownerInStock(line) !== undefined;
    const inStore = inStock || (live && state === "received");
    const [other, fit] = [otherStock(line), fitOf(line)];
    const recordFit = !call.inBin &&
      !parts.cancelled && {
        label: "Record the fit",
        onSelect: () => setQuestion(fitting(askedOf, parts.lines, line)),
      };
    return {
      shown: [
        inStore && takerId !== null && offer(issuing(takerId, [line])),
        inStock && offer(settingAside(line)),
        state === "issued" && recordFit,
        state === "issued" && engineerId !== null && offer(takingBack(engineerId, [line])),
      ],
      more: [
        other && offer(other),
        inStore && recordFit,
        live && (state === "received" || state === "cancelled") && offer(requestedAgain(line, state)),
        drop,
        fit && { label: "Reverse the fit", onSelect: () => setDoubted(fit) },
      ],
    };
  }

  const buttons = parts.keepsStock && !call.inBin && (
    <>
      {keepsStore && !parts.cancelled && (
        <Button variant="ghost" size="sm" onClick={() => setQuestion(fitting(askedOf, parts.lines))}>
          Record a fit
        </Button>
      )}
      {!call.closed && (
        <Button variant="outline" size="sm" onClick={() => setQuestion(asking(askedOf))}>
          <Plus />
          Ask for a part
        </Button>
      )}
    </>
  );
  return (
    <Section title="Parts" actions={buttons}>
      {parts.lines.length > 0 && (
        <ul className="divide-y">
          {parts.lines.map((line) => (
            <CallLine key={line.id} line={line} today={today} defectives={defectivesOf(line)}>
              <ActionButtons name={describeLine(line)} busy={busy} {...actionsFor(line)} />
            </CallLine>
          ))}
        </ul>
      )}
      {question && dialog && (
        <dialog.PartDialog question={question} onChanged={refresh} onClose={() => setQuestion(null)} />
      )}
      {doubted && (
        <ConfirmDialog
          open
          onOpenChange={() => setDoubted(null)}
          title="Reverse this fit?"
          text={`${describeQuantity(doubted.part.name, doubted.quantity, doubted.part.unit)} goes back to ${doubted.engineerName ?? "the store"}, and no defective is owed for it.`}
          cancelLabel="Keep it"
          confirmLabel="Reverse"
          busy={busy}
          onConfirm={async () => (await run(reversing(doubted))) && setDoubted(null)}
        />
      )}
    </Section>
  );
}

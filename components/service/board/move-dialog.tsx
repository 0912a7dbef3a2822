import { TriangleAlert } from "lucide-react";
import { type FormEvent, type ReactElement, useState } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Combobox } from "@/components/fields/combobox";
import { DayInput } from "@/components/fields/day-input";
import { Field } from "@/components/fields/field";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogClose,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";
import { agreedDay, areaOf, labelOf } from "@/lib/service/visits/card";
import { formatSlot, USUAL_SLOTS } from "@/lib/service/visits/visit";
import { formatShortDay, inOrder } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { INVALID_DAY, readTypedDay } from "@/lib/values/typed-day";
import { type Destination, linesTo, type Shown, shared, toLanes } from "./arrange";
import { useBoard } from "./board-context";
import { engineerOptions, NOBODY } from "./engineer-options";
import { commonest } from "./tray-groups";

const ANY_TIME = "any";
const WARNINGS_SHOWN = 6;

type Props = { cards: Shown[]; to: Destination; onClose: () => void };

/** Chooses where calls go. A drop that breaks a rule opens it filled in. */
export function MoveDialog({ cards, to, onClose }: Props): ReactElement {
  const { board, layout, days, day: openDay, carryOut } = useBoard();
  const ownDays = cards.map((card) => agreedDay(card, board.today));
  const keepsOwnDays = new Set(ownDays).size > 1 && !ownDays.includes(null);
  const firstDay = shared(ownDays) ?? inOrder(openDay, board.today)[1];
  const [engineerId, setEngineerId] = useState(
    to.engineerId === null ? NOBODY : (to.engineerId ?? shared(cards.map((card) => card.engineerId)) ?? null),
  );
  const [dayText, setDayText] = useState(to.day ?? (keepsOwnDays ? "" : firstDay));
  const [slot, setSlot] = useState<string | null>(null);
  const [tried, setTried] = useState(false);

  const day = readTypedDay(dayText);
  const isBeyond = day !== null && !days.includes(day);
  const { data: beyond } = useScreenQuery("viewBoard", isBeyond ? { from: day, days: 1 } : null);
  const lanes =
    isBeyond && beyond ? { lanes: new Map([...layout.lanes, ...toLanes(beyond.booked)]) } : layout;
  const destination: Destination = {
    engineerId: engineerId === NOBODY ? null : (engineerId ?? undefined),
    day: day ?? (keepsOwnDays ? undefined : null),
    slot: slot === ANY_TIME ? null : (slot ?? undefined),
  };
  const { lines, warnings } = linesTo(cards, destination, lanes, board);
  const keepsEngineers = cards.every((card) => card.engineerId !== null);
  const errors = {
    engineer: engineerId === null && !keepsEngineers ? "Choose an engineer" : undefined,
    day: day === null && dayText.trim() !== "" ? INVALID_DAY : undefined,
  };
  const [only] = cards.length === 1 ? cards : [];

  function submit(event: FormEvent): void {
    event.preventDefault();
    setTried(true);
    if (errors.engineer ?? errors.day) return;
    carryOut(lines);
    onClose();
  }

  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent className="max-w-md">
        <DialogHeader>
          <DialogTitle className="wrap-anywhere">
            Move {only ? labelOf(only) : countOf(cards.length, "call")}
          </DialogTitle>
          <DialogDescription className="wrap-anywhere line-clamp-2">
            {only && `${only.customerName} · ${board.names.products[only.productId]} · `}
            {commonest(cards, areaOf)
              .map(([name]) => name)
              .join(", ")}
          </DialogDescription>
        </DialogHeader>
        <form onSubmit={submit} className="grid grid-cols-2 gap-3">
          <Field label="Engineer" className="col-span-2" error={tried ? errors.engineer : undefined}>
            {(control) => (
              <Combobox
                {...control}
                placeholder={keepsEngineers ? "Each keeps its own" : "Select"}
                options={engineerOptions(cards, day, lanes, board)}
                value={engineerId}
                onChange={setEngineerId}
              />
            )}
          </Field>
          <Field
            label="Day"
            error={tried ? errors.day : undefined}
            hint={day ? formatShortDay(day) : keepsOwnDays ? "Each keeps its own" : "No day"}
          >
            {(control) => (
              <DayInput
                {...control}
                today={board.today}
                value={dayText}
                onChange={setDayText}
                onUnreadable={() => setTried(true)}
              />
            )}
          </Field>
          <Field label="Slot">
            {(control) => (
              <Combobox
                {...control}
                placeholder={only?.slot && only.day === day ? formatSlot(only.slot) : "Optional"}
                options={[
                  ...USUAL_SLOTS.map((value) => ({ value, label: formatSlot(value) })),
                  { value: ANY_TIME, label: "Any time" },
                ]}
                value={slot}
                onChange={setSlot}
              />
            )}
          </Field>
          <div
            role="alert"
            className="col-span-2 flex flex-col gap-1 rounded-md bg-warning-tint p-2.5 text-warning empty:hidden"
          >
            {warnings.slice(0, WARNINGS_SHOWN).map((warning) => (
              <p key={warning} className="flex gap-2">
                <TriangleAlert className="mt-0.5 size-4 shrink-0" /> {warning}.
              </p>
            ))}
            {warnings.length > WARNINGS_SHOWN && (
              <p className="pl-6">And {warnings.length - WARNINGS_SHOWN} more.</p>
            )}
          </div>
          <DialogFooter className="col-span-2">
            <DialogClose asChild>
              <Button variant="outline">Cancel</Button>
            </DialogClose>
            <Button type="submit">{warnings.length > 0 ? "Move anyway" : "Move"}</Button>
          </DialogFooter>
        </form>
      </DialogContent>
    </Dialog>
  );
}

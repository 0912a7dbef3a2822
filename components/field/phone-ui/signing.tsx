import { type PointerEvent, type ReactElement, useState } from "react";
import { Signature } from "@/components/ui/signature";
import { drop, isFull, isSignature, lift, move, NO_INK, type Point, press } from "./ink";
import { PLAIN_BUTTON, PRIMARY_BUTTON } from "./styles";

/** `onInk` hears of each stroke, so that leaving by the Back button loses nothing. */
type Props = { onInk: (strokes: string) => void; onDone: (strokes: string) => void; onCancel: () => void };
type PadEvent = PointerEvent<SVGSVGElement>;

function pointsOf({ currentTarget, nativeEvent }: PadEvent): Point[] {
  const toBox = currentTarget.getScreenCTM()?.inverse();
  // A slow phone joins several moves into one event, which would turn curves into corners.
  const joined = nativeEvent.getCoalescedEvents?.() ?? [];
  return (joined.length ? joined : [nativeEvent]).map(({ clientX, clientY }) =>
    new DOMPoint(clientX, clientY).matrixTransform(toBox),
  );
}

export function Signing({ onInk, onDone, onCancel }: Props): ReactElement {
  const [ink, setInk] = useState(NO_INK);
  const [refused, setRefused] = useState(false);

  function start(event: PadEvent): void {
    const [point] = pointsOf(event);
    if (!point || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setRefused(false);
    setInk((kept) => press(kept, event.pointerId, point));
  }

  function draw(event: PadEvent): void {
    const points = pointsOf(event);
    setInk((kept) => points.reduce((sofar, point) => move(sofar, event.pointerId, point), kept));
  }

  return (
    <div className="mx-auto flex w-full max-w-xl flex-1 select-none flex-col gap-[8px] p-[12px]">
      <p className="font-medium landscape:sr-only">Sign in the box with a finger.</p>
      <Signature
        label="Signature pad"
        strokes={ink.path}
        // Narrowed by the height, so that the buttons stay in view when the phone is turned.
        className="mx-auto w-full max-w-[100dvh] shrink-0 touch-none rounded-md border border-muted-foreground bg-card"
        onPointerDown={start}
        onPointerMove={draw}
        onPointerUp={({ pointerId }) => {
          setInk((kept) => lift(kept, pointerId));
          if (isSignature(ink.path)) onInk(ink.path);
        }}
        onPointerCancel={({ pointerId }) => setInk((kept) => drop(kept, pointerId))}
      />
      <p role="alert" className="flex-1 font-medium text-danger">
        {refused && (ink.path ? "That is too small for a signature." : "Nothing is signed yet.")}
        {!refused && isFull(ink.path) && "The box is full. Tap Done, or Clear to start again."}
      </p>
      <div className="flex flex-wrap gap-[8px] *:grow">
        <button
          type="button"
          className={PLAIN_BUTTON}
          onClick={() => {
            setInk(NO_INK);
            onInk("");
          }}
        >
          Clear
        </button>
        <button type="button" className={PLAIN_BUTTON} onClick={onCancel}>
          Cancel
        </button>
        <button
          type="button"
          className={PRIMARY_BUTTON}
          onClick={() => (isSignature(ink.path) ? onDone(ink.path) : setRefused(true))}
        >
          Done
        </button>
      </div>
    </div>
  );
}

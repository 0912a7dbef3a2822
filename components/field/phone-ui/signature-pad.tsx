import { type ReactElement, useRef, useState } from "react";
import { Signature } from "@/components/ui/signature";
import { FullScreen } from "./full-screen";
import { Signing } from "./signing";
import { CARD, PLAIN_BUTTON } from "./styles";

type Props = { strokes: string; onChange: (strokes: string) => void };

export function SignaturePad({ strokes, onChange }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const close = (): void => setOpen(false);

  const before = useRef(strokes);

  function start(): void {
    before.current = strokes;
    setOpen(true);
  }

  function remove(): void {
    onChange("");
    opener.current?.focus();
  }

  return (
    <div className="wrap-normal flex flex-col gap-2">
      {strokes && (
        <Signature
          label="Customer's signature"
          strokes={strokes}
          className={`${CARD} max-h-[176px] w-full`}
        />
      )}
      <div className="flex flex-wrap gap-2 *:grow">
        <button ref={opener} type="button" className={PLAIN_BUTTON} onClick={start}>
          {strokes ? "Sign again" : "Take signature"}
        </button>
        {strokes && (
          <button type="button" className={PLAIN_BUTTON} onClick={remove}>
            Remove signature
          </button>
        )}
      </div>
      {open && (
        <FullScreen title="Customer's signature" onClose={close}>
          <Signing
            onInk={onChange}
            onCancel={() => {
              close();
              onChange(before.current);
            }}
            onDone={(signed) => {
              close();
              onChange(signed);
            }}
          />
        </FullScreen>
      )}
    </div>
  );
}

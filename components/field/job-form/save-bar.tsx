import { type ReactElement, useEffect, useRef, useState } from "react";
import { BOTTOM_BAR, NOTICE, PLAIN_BUTTON, PRIMARY_BUTTON } from "@/components/field/phone-ui/styles";

/** It appears where Finished was, under the second of two quick taps. */
const SETTLE_MS = 500;

type Props = {
  label: string;
  /** The money that it saves. */
  summary: string;
  doubts: string[];
  /** The answer that saves in spite of them. */
  sure?: string;
  isAddingPhoto?: boolean;
  check: () => boolean;
  /** Resolves to whether it was stored. */
  save: () => Promise<boolean>;
};

export function SaveBar({
  label,
  summary,
  doubts,
  sure = "Save anyway",
  isAddingPhoto,
  check,
  save,
}: Props): ReactElement {
  const [isReady, setReady] = useState(false);
  const [asked, setAsked] = useState("");
  const underWay = useRef(false);
  const question = doubts.join(" ");

  useEffect(() => {
    const timer = setTimeout(setReady, SETTLE_MS, true);
    return () => clearTimeout(timer);
  }, []);

  async function submit(isSure: boolean): Promise<void> {
    if (underWay.current || !check()) return;
    if (question && !isSure) return setAsked(question);
    underWay.current = true;
    setAsked("");
    underWay.current = await save();
  }

  // The safe answer takes the Save button's place.
  if (question && asked === question)
    return (
      <div className={BOTTOM_BAR}>
        <p role="alert" className={NOTICE}>
          {question} Is this right?
        </p>
        <button type="button" className={PLAIN_BUTTON} onClick={() => submit(true)}>
          {sure}
        </button>
        <button type="button" className={PRIMARY_BUTTON} onClick={() => setAsked("")}>
          Keep editing
        </button>
      </div>
    );
  return (
    <div className={BOTTOM_BAR}>
      {summary && <p className="text-center font-semibold tabular-nums">{summary}</p>}
      <button
        type="button"
        disabled={!isReady || isAddingPhoto}
        className={`${PRIMARY_BUTTON} min-h-14 text-lg`}
        onClick={() => submit(false)}
      >
        {isAddingPhoto ? "Adding the photo…" : label}
      </button>
    </div>
  );
}

import { type ReactElement, useRef } from "react";
import { PLAIN_BUTTON, PRIMARY_BUTTON } from "./styles";

type Props = {
  label: string;
  /** With none, the button acts at once. */
  question: string | null;
  answer: string;
  onConfirm: () => void;
};

export function ConfirmButton({ label, question, answer, onConfirm }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  return (
    <>
      <button
        type="button"
        className={PLAIN_BUTTON}
        onClick={() => (question ? dialog.current?.showModal() : onConfirm())}
      >
        {label}
      </button>
      <dialog
        ref={dialog}
        aria-label={label}
        className="mx-auto mt-auto w-full max-w-xl rounded-t-md bg-card p-4 backdrop:bg-bar/60"
      >
        <p className="mb-4 font-medium text-lg">{question}</p>
        <div className="flex flex-col gap-2">
          <button type="button" className={PRIMARY_BUTTON} onClick={close}>
            Go back
          </button>
          <button
            type="button"
            className={`${PLAIN_BUTTON} text-danger!`}
            onClick={() => {
              close();
              onConfirm();
            }}
          >
            {answer}
          </button>
        </div>
      </dialog>
    </>
  );
}

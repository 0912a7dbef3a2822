import {
  type KeyboardEvent,
  type RefObject,
  type SubmitEvent,
  type SyntheticEvent,
  useEffect,
  useRef,
  useState,
} from "react";
import type { Problem } from "@/lib/platform/access/refusal";
import type { Outcome } from "@/lib/web/action";
import { listenForSaveShortcut } from "./save-shortcut";

/** Where focus goes after a failed try. `data-attention` marks what needs an answer but is no error. */
const NEEDS_ATTENTION = "[aria-invalid=true], [data-attention]";

function refuseInput(event: SyntheticEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** What is typed while the values are on their way would be lost. Disabling the fields would lose the focus. */
const LOCKED = {
  "data-locked": true,
  onBeforeInputCapture: refuseInput,
  onKeyDownCapture(event: KeyboardEvent): void {
    if (/^(Backspace|Delete|ArrowUp|ArrowDown|.)$/u.test(event.key) && !event.ctrlKey && !event.metaKey)
      refuseInput(event);
  },
};

export type Submission = {
  /** Also until the script has loaded, since nothing can be sent without it. */
  busy: boolean;
  sending: boolean;
  /** Why the last try was refused, or failed on the way. */
  problem: Problem | null;
  dismiss: () => void;
  submit: () => Promise<void>;
  formProps: {
    ref: RefObject<HTMLFormElement | null>;
    method: "post";
    noValidate: true;
    "data-saves": true;
    onSubmit: (event: SubmitEvent) => void;
  } & Partial<typeof LOCKED>;
};

/**
 * The part of `useForm` that needs no library: one save at a time, Ctrl+S, and focus on the first error.
 * Pages with a tight size budget use it alone. `attempt` calls `lock` once it has read the values, and
 * resolves to null when it stops before sending.
 * A form that `leaves` the screen once saved stays busy until it has gone.
 */
export function useSubmit(
  attempt: (lock: () => void) => Promise<Outcome<unknown> | null>,
  leaves = false,
): Submission {
  const ref = useRef<HTMLFormElement>(null);
  const [step, setStep] = useState<"loading" | "editing" | "sending" | "locked">("loading");
  const [failed, setFailed] = useState<{ problem: Problem | null } | null>(null);
  // State would not have changed yet when the second click of a double click arrives.
  const underWay = useRef(false);

  useEffect(() => {
    listenForSaveShortcut();
    setStep("editing");
  }, []);

  useEffect(() => {
    if (failed) ref.current?.querySelector<HTMLElement>(NEEDS_ATTENTION)?.focus();
  }, [failed]);

  async function submit(): Promise<void> {
    if (underWay.current) return;
    underWay.current = true;
    setStep("sending");
    setFailed(null);
    let outcome: Outcome<unknown> | null = null;
    try {
      outcome = await attempt(() => setStep("locked"));
    } finally {
      underWay.current = leaves && outcome?.ok === true;
      if (!underWay.current) setStep("editing");
      if (!outcome?.ok) setFailed({ problem: outcome?.problem ?? null });
    }
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    // React also passes up the submits of a form inside a popover.
    if (event.target === event.currentTarget) void submit();
  }

  return {
    busy: step !== "editing",
    sending: step === "sending" || step === "locked",
    problem: failed?.problem ?? null,
    dismiss: () => setFailed(null),
    submit,
    formProps: {
      ref,
      method: "post",
      noValidate: true,
      "data-saves": true,
      onSubmit,
      ...(step === "locked" && LOCKED),
    },
  };
}

import { type RefObject, useEffect, useRef, useState } from "react";

type Refusals = { form: RefObject<HTMLDivElement | null>; wasRefused: boolean; check: () => boolean };

/** Errors show once a save has been refused, and each refusal goes to the first of them. */
export function useRefusals(isSound: boolean): Refusals {
  const [refusals, setRefusals] = useState(0);
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const first =
      refusals > 0 && form.current?.querySelector<HTMLElement>("[aria-invalid=true], [data-attention]");
    if (!first) return;
    first.focus();
    first.scrollIntoView({ block: "center" });
  }, [refusals]);

  function check(): boolean {
    if (!isSound) setRefusals(refusals + 1);
    return isSound;
  }
  return { form, wasRefused: refusals > 0, check };
}

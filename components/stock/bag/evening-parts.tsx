import { useRouter } from "next/navigation";
import { type ReactElement, useEffect, useRef } from "react";
import { BringBack } from "./bring-back";
import { HandOver } from "./hand-over";
import { useVisit } from "./use-visit";

type EveningPartsProps = { engineerId: number /** Once his cash is settled. */; takesFocus: boolean };

/** The store's side of settling an engineer, shown beside his cash. */
export function EveningParts({ engineerId, takesFocus }: EveningPartsProps): ReactElement {
  const visit = useVisit(engineerId, useRouter().refresh);
  const panel = useRef<HTMLElement>(null);
  const isNext = takesFocus && visit.bag !== undefined;
  useEffect(() => {
    if (isNext) panel.current?.querySelector<HTMLElement>("[role=checkbox]")?.focus();
  }, [isNext]);
  return (
    <section ref={panel} aria-label="Parts" className="max-lg:border-t lg:overflow-y-auto lg:border-l">
      <BringBack visit={visit} />
      <HandOver visit={visit} />
    </section>
  );
}

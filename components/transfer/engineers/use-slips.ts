import { useEffect, useRef, useState } from "react";
import { send } from "@/components/client/send";
import { ENGINEERS_AT_A_TIME, type Slip } from "@/lib/transfer/engineers/roster";
import type { Outcome } from "@/lib/web/action";

/** `answered` counts the engineers dealt with, of whom some may have got no slip. */
export type SlipRun = { asked: number; answered: number; slips: Slip[]; ended: boolean; failure?: string };

type Start = <Item>(items: Item[], action: (some: Item[]) => Promise<Outcome<Slip[]>>) => Promise<void>;

/** Asks for passwords a few at a time. A failure or `stop` keeps the slips that have arrived. */
export function useSlips(): { run?: SlipRun; start: Start; stop: () => void } {
  const [run, setRun] = useState<SlipRun>();
  const going = useRef(false);
  const stop = (): void => {
    going.current = false;
  };
  useEffect(() => stop, []);

  const start: Start = async (items, action) => {
    if (going.current) return;
    going.current = true;
    let latest: SlipRun = { asked: items.length, answered: 0, slips: [], ended: false };
    while (going.current && latest.answered < items.length && !latest.failure) {
      setRun(latest);
      const some = items.slice(latest.answered, latest.answered + ENGINEERS_AT_A_TIME);
      const outcome = await send(() => action(some));
      latest = outcome.ok
        ? { ...latest, answered: latest.answered + some.length, slips: [...latest.slips, ...outcome.data] }
        : { ...latest, failure: outcome.problem.message };
    }
    setRun({ ...latest, ended: true });
  };

  return { run, start, stop };
}

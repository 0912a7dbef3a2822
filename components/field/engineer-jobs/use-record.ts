import { useRef, useState } from "react";
import { keep } from "@/components/field/phone-ui/keep";
import type { Job } from "@/lib/field/engineer-jobs/job";
import type { Deed } from "@/lib/field/job-events/job-event";
import { enqueue, eventOf } from "@/lib/field/phone-queue/enqueue";
import type { KeptList } from "@/lib/field/phone-queue/phone-store";

/** After a step the next one takes its place, where the second of two quick taps would land. */
const SETTLE_MS = 600;

export function useRecord(list: KeptList, job: Job): [record: (deed: Deed) => void, isSettling: boolean] {
  const [isSettling, setSettling] = useState(false);
  const underWay = useRef(false);
  async function record(deed: Deed): Promise<void> {
    if (underWay.current) return;
    underWay.current = true;
    setSettling(true);
    await keep((tx) => enqueue(tx, [eventOf(list, job, deed)]));
    setTimeout(() => {
      underWay.current = false;
      setSettling(false);
    }, SETTLE_MS);
  }
  return [record, isSettling];
}

import type { ReactElement } from "react";
import { keep } from "@/components/field/phone-ui/keep";
import { PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import { wantOlder } from "@/lib/field/phone-queue/older-jobs";
import type { Sender } from "./use-sender";

export const bringOlder = (job: number | "all", send: Sender["send"]): Promise<void> =>
  keep((tx) => wantOlder(tx, job)).then(send);

export function OlderJobs({ count, sender }: { count: number; sender: Sender }): ReactElement | null {
  if (count === 0) return null;
  return (
    <button type="button" className={PLAIN_BUTTON} onClick={() => bringOlder("all", sender.send)}>
      Show {count} older open {count === 1 ? "job" : "jobs"}
      {sender.hitch && " (needs a signal)"}
    </button>
  );
}

import type { ReactElement } from "react";
import { keep } from "@/components/field/phone-ui/keep";
import { PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import { wantOlderJobs } from "@/lib/field/phone-queue/older-jobs";
import type { Sender } from "./use-sender";

export const bringOlderJobs = (send: Sender["send"]): Promise<void> => keep(wantOlderJobs).then(send);

export function OlderJobs({ count, sender }: { count: number; sender: Sender }): ReactElement {
  return (
    <button type="button" className={PLAIN_BUTTON} onClick={() => bringOlderJobs(sender.send)}>
      Show {count} older {count === 1 ? "job" : "jobs"}
    </button>
  );
}

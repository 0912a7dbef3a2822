import { useEffect } from "react";
import { toast } from "sonner";
import { readScreenQuery } from "@/components/client/read-screen-query";
import { acceptedCount, type Broadcast } from "@/lib/messaging/broadcasts/broadcast";
import { describeCounts, POLL_MS, SEND_FAILED } from "./wording";

function announce({ state, counts, pauseReason }: Broadcast): void {
  const description = pauseReason ?? describeCounts(counts);
  if (state === "cancelled") return;
  if (acceptedCount(counts) === 0) toast.error(SEND_FAILED, { description });
  else if (state === "finished" && counts.failed + counts.unknown === 0)
    toast.success("Message sent successfully!", { description });
  else toast.warning("Sent to only some of the numbers.", { description });
}

/** Says how a broadcast ended. It reads past the cache, which may hold the end of an earlier run. */
export function OutcomeToast({ id }: { id: number }): null {
  useEffect(() => {
    let timer: number | undefined;
    let watching = true;
    async function check(): Promise<void> {
      const broadcast = await readScreenQuery("viewBroadcast", { id }).catch(() => null);
      if (!watching) return;
      if (broadcast && broadcast.state !== "sending") announce(broadcast);
      else timer = window.setTimeout(check, POLL_MS);
    }
    check();
    return () => {
      watching = false;
      clearTimeout(timer);
    };
  }, [id]);
  return null;
}

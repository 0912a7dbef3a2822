import { decideAsk } from "@/lib/care/asks/decide-ask";
import { listWaitingAsks } from "@/lib/care/asks/select-asks";
import { sendAsk } from "@/lib/care/asks/send-ask";
import { markCalledBack, rateJob } from "@/lib/care/ratings/rate-job";
import { GUEST } from "@/lib/platform/access/actor";
import { getTrackingPath } from "@/lib/service/tracking-links/link";

/** Call 1 is open, and call 3 finished. */
export async function fillTracking(admin) {
  const tokenOf = async (id) => (await getTrackingPath(admin, { kind: "call", id })).replace("/track/", "");
  await sendAsk(GUEST, { token: await tokenOf(1), kind: "cancel", reason: "It works again" });
  await decideAsk(admin, { id: (await listWaitingAsks(admin, {}))[0].id, state: "declined" });
  await rateJob(GUEST, { token: await tokenOf(3), stars: 2, comment: "Came late" });
  await markCalledBack(admin, { callId: 3, note: "Said sorry" });
}

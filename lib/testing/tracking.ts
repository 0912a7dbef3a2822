import { trackProgress } from "@/lib/care/tracking/progress";
import { GUEST } from "@/lib/platform/access/actor";
import { updateCall } from "@/lib/service/calls/update-call";
import { getTrackingPath } from "@/lib/service/tracking-links/link";
import { masterId } from "./records";
import { aCall } from "./visits";

export const tokenIn = (path) => path.replace("/track/", "");

export const pageOf = ({ token }) => trackProgress(GUEST, { token });

/** A new call's id, and the token of its tracking link. */
export async function aTrackedCall(actor, values = {}) {
  const { id } = await aCall(actor, values);
  return { id, token: tokenIn(await getTrackingPath(actor, { kind: "call", id })) };
}

export const giveStatus = async (actor, { id }, status) =>
  updateCall(actor, { id, changes: { jobStatusId: await masterId("jobStatus", status) } });

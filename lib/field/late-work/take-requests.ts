import type { Db } from "@/db/connection";
import { attachPhoto, joinOfficeLine, raiseRequest } from "@/lib/field/job-events/part-requests";
import type { SignedIn } from "@/lib/platform/access/actor";
import { settings } from "@/lib/platform/settings/settings";
import { dayIn } from "@/lib/values/day";
import { type LateWork, requestsIn } from "./late-work";

/** Raises his requests as of their day, but for those that the office has entered since. */
export async function takeRequests(
  db: Db,
  actor: SignedIn,
  callId: number,
  { lines }: LateWork,
): Promise<void> {
  for (const { key, at, deed } of requestsIn(lines)) {
    const request = {
      callId,
      key,
      deed,
      day: dayIn(settings().TIME_ZONE, new Date(at)),
      seen: Date.parse(at),
    };
    const quantity = await joinOfficeLine(db, request);
    if (quantity > 0) await raiseRequest(db, actor, { ...request, deed: { ...deed, quantity } });
    if (deed.photoId) await attachPhoto(db, callId, key, deed.photoId);
  }
}

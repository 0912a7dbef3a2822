import { generateRequestDetails, type VapidKeys } from "web-push";
import type { Device } from "@/lib/directory/accounts/engineer-devices";
import { vapidSubject } from "./vapid";
import type { PushContent } from "./wording";

const TIMEOUT_MS = 10_000;
/** How long the push service keeps a message for a phone that is off. */
const TTL_SECONDS = 86_400;

export type PushReply = { status: number; retryAfterSeconds?: number };

/** The header holds either seconds or a date. */
function readRetryAfter(header: string | null): number | undefined {
  if (!header) return undefined;
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return seconds > 0 ? seconds : undefined;
}

/** Null when the push service did not answer. The package's own sender has no overall timeout. */
export async function postPush(
  device: Device,
  keys: VapidKeys,
  content: PushContent,
): Promise<PushReply | null> {
  const { endpoint, p256dh, auth, origin } = device;
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(content),
    {
      vapidDetails: { ...keys, subject: vapidSubject(origin) },
      TTL: TTL_SECONDS,
      urgency: "high",
    },
  );
  const response = await fetch(endpoint, {
    method: "POST",
    headers,
    body: new Uint8Array(body),
    // A redirect could lead off the list of push services.
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);
  if (!response) return null;
  await response.body?.cancel().catch(() => {});
  return { status: response.status, retryAfterSeconds: readRetryAfter(response.headers.get("retry-after")) };
}

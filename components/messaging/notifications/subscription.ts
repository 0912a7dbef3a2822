import { readScreenQuery } from "@/components/client/read-screen-query";
import { send } from "@/components/client/send";
import { registerDeviceAction, removeDeviceAction } from "./actions";

/** The address last registered, which shows that notifications were on if the browser drops or changes it. */
const REGISTERED = "callbook:push-endpoint";
const SIGN_OUT_WAIT_MS = 3000;

export type Obstacle = "insecure" | "needsHomeScreen" | "unsupported" | "refused";

export function findObstacle(): Obstacle | null {
  if (!window.isSecureContext) return "insecure";
  if ("serviceWorker" in navigator && "PushManager" in window && "Notification" in window) {
    return Notification.permission === "denied" ? "refused" : null;
  }
  // An iPad calls itself a Mac.
  const onIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
  return onIos && !matchMedia("(display-mode: standalone)").matches ? "needsHomeScreen" : "unsupported";
}

async function currentSubscription(): Promise<PushSubscription | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration();
  return (await registration?.pushManager?.getSubscription()) ?? undefined;
}

export function wasTurnedOn(): boolean {
  return Notification.permission === "granted" && localStorage.getItem(REGISTERED) !== null;
}

function madeForAnotherKey(subscription: PushSubscription, key: Uint8Array): boolean {
  const used = subscription.options?.applicationServerKey;
  return Boolean(used && new Uint8Array(used).join() !== key.join());
}

async function subscriptionFor(publicKey: string): Promise<PushSubscription> {
  const key = Uint8Array.from(atob(publicKey.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
    c.charCodeAt(0),
  );
  if (!(await navigator.serviceWorker.getRegistration())) await navigator.serviceWorker.register("/sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const existing = await pushManager.getSubscription();
  if (existing && !madeForAnotherKey(existing, key)) return existing;
  await existing?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/** Subscribes if need be, and tells the server. A failure throws an error whose message is for the user. */
export async function startSubscription(): Promise<void> {
  const subscription = await subscriptionFor(await readScreenQuery("pushPublicKey", {})).catch(() => {
    throw new Error(
      "This browser could not reach its push service. Check the signal, and leave private mode.",
    );
  });
  const { endpoint = "", keys: { p256dh = "", auth = "" } = {} } = subscription.toJSON();
  const outcome = await send(() =>
    registerDeviceAction({ endpoint, keys: { p256dh, auth }, origin: location.origin }),
  );
  if (!outcome.ok) throw new Error(outcome.problem.message);
  const previous = localStorage.getItem(REGISTERED);
  localStorage.setItem(REGISTERED, endpoint);
  if (previous && previous !== endpoint) await send(() => removeDeviceAction(previous));
}

/** Call it while still signed in. Either half is enough to silence the device, so it never fails or waits long. */
export async function endSubscription(): Promise<void> {
  const subscription = await currentSubscription().catch(() => undefined);
  const endpoint = subscription?.endpoint ?? localStorage.getItem(REGISTERED);
  localStorage.removeItem(REGISTERED);
  await Promise.race([
    Promise.allSettled([subscription?.unsubscribe(), endpoint && removeDeviceAction(endpoint)]),
    new Promise((resolve) => setTimeout(resolve, SIGN_OUT_WAIT_MS)),
  ]);
}

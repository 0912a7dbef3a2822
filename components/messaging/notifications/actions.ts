"use server";

import { registerDevice, removeDevice } from "@/lib/messaging/notifications/devices";
import { markJobOpened } from "@/lib/messaging/notifications/job-opened";
import { type Outcome, perform } from "@/lib/web/action";

export async function registerDeviceAction(
  input: Parameters<typeof registerDevice>[1],
): Promise<Outcome<void>> {
  return perform(registerDevice, input);
}

export async function removeDeviceAction(endpoint: string): Promise<Outcome<void>> {
  return perform(removeDevice, { endpoint });
}

export async function markJobOpenedAction(id: number): Promise<Outcome<void>> {
  return perform(markJobOpened, { id });
}

"use server";

import { forecastUpdates, type Proposed } from "@/lib/messaging/updates/forecast";
import { retryUpdates, setUpUpdate, turnOffUpdate } from "@/lib/messaging/updates/set-up";
import type { SetUp, UpdateKind } from "@/lib/messaging/updates/update";
import { type Outcome, perform } from "@/lib/web/action";

// This read is an action because a whole plan does not fit in a screen query's address.
export async function forecastUpdatesAction(changes: Proposed[]): Promise<Outcome<number>> {
  return perform(forecastUpdates, { changes });
}

export async function setUpUpdateAction(input: Parameters<typeof setUpUpdate>[1]): Promise<Outcome<SetUp>> {
  return perform(setUpUpdate, input);
}

export async function turnOffUpdateAction(kind: UpdateKind): Promise<Outcome<void>> {
  return perform(turnOffUpdate, { kind });
}

export async function retryUpdatesAction(kind: UpdateKind): Promise<Outcome<number>> {
  return perform(retryUpdates, { kind });
}

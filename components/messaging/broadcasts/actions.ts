"use server";

import { type ChatList, listChatNumbers } from "@/lib/messaging/broadcasts/audience";
import { cancelBroadcast, resumeBroadcast, retryFailed, sendRest } from "@/lib/messaging/broadcasts/control";
import type { DraftInput } from "@/lib/messaging/broadcasts/inputs";
import { type Preview, previewBroadcast } from "@/lib/messaging/broadcasts/plan";
import { type Started, startBroadcast } from "@/lib/messaging/broadcasts/start";
import { setTemplateKind } from "@/lib/messaging/broadcasts/templates";
import { type Outcome, perform } from "@/lib/web/action";

// These two reads are actions because thousands of numbers do not fit in a screen query's address.
export async function previewBroadcastAction(
  draft: Parameters<typeof previewBroadcast>[1],
): Promise<Outcome<Preview>> {
  return perform(previewBroadcast, draft);
}

export async function listChatNumbersAction(numbers: string, marketing: boolean): Promise<Outcome<ChatList>> {
  return perform(listChatNumbers, { numbers, marketing });
}

export async function startBroadcastAction(
  draft: DraftInput,
  confirmedCount: number,
): Promise<Outcome<Started>> {
  return perform(startBroadcast, { ...draft, confirmedCount });
}

export async function cancelBroadcastAction(id: number): Promise<Outcome<void>> {
  return perform(cancelBroadcast, { id });
}

export async function resumeBroadcastAction(id: number): Promise<Outcome<void>> {
  return perform(resumeBroadcast, { id });
}

export async function retryFailedAction(id: number): Promise<Outcome<number>> {
  return perform(retryFailed, { id });
}

export async function sendRestAction(id: number): Promise<Outcome<number>> {
  return perform(sendRest, { id });
}

export async function setTemplateKindAction(templateId: string, marketing: boolean): Promise<Outcome<void>> {
  return perform(setTemplateKind, { templateId, marketing });
}

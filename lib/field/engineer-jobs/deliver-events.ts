import { z } from "zod";
import type { Db } from "@/db/connection";
import { eventInput } from "@/lib/field/job-events/inputs";
import { MOST_EVENTS, type Setback } from "@/lib/field/job-events/job-event";
import { receiveEvent } from "@/lib/field/job-events/receive-event";
import { ENGINEER, type SignedIn } from "@/lib/platform/access/actor";
import { keyInput } from "@/lib/platform/access/once";
import { parseInput, procedure, transactAs } from "@/lib/platform/access/operation";
import { describeFailure } from "@/lib/platform/access/problem";
import { isRefusal, Refusal } from "@/lib/platform/access/refusal";
import type { Delivered } from "./job";
import { readFormerIds, readJobList } from "./my-jobs";
import { inHandInput } from "./older-jobs";

/** The rest of each event is checked by itself, so that a bad one holds up no other. */
const envelopeInput = z.looseObject({ ...keyInput.shape, callId: z.unknown() });

type Sender = { db: Db; engineer: SignedIn; ids: number[]; skewNow: number };

async function tryEvent(
  { db, engineer, ids, skewNow }: Sender,
  sent: { key: string },
): Promise<Setback | null> {
  let isPhoto = false;
  try {
    const event = parseInput(eventInput, sent);
    isPhoto = event.deed.kind === "photo";
    if (!ids.includes(event.engineerId)) throw new Refusal("unavailable", "Another engineer entered this");
    await transactAs(db, engineer, (tx) => receiveEvent(tx, engineer, event, skewNow));
    return null;
  } catch (error) {
    const { kind, message } = describeFailure(error);
    if (!isRefusal(error) || kind === "unavailable") return { key: sent.key, retry: "later", message };
    return { key: sent.key, retry: isPhoto && kind === "conflict" ? "upload" : "never", message };
  }
}

/** Takes a phone's events in order, each in a transaction of its own, and answers with the list as they leave it. */
export const deliverEvents = procedure({
  roles: ENGINEER,
  input: z.object({
    /** By the phone's clock, in milliseconds. */
    sentAt: z.number(),
    events: z.array(envelopeInput).max(MOST_EVENTS),
    inHand: inHandInput,
  }),
  async run({ db, actor: engineer, input: { sentAt, events, inHand } }): Promise<Delivered> {
    const skewNow = Date.now() - sentAt;
    const sender = { db, engineer, skewNow, ids: [engineer.id, ...(await readFormerIds(db, engineer))] };
    const setbacks: Setback[] = [];
    const stalled = new Set<unknown>();
    for (const event of events) {
      // What came later on the same job must not overtake it.
      if (stalled.has(event.callId)) continue;
      const setback = await tryEvent(sender, event);
      if (setback) setbacks.push(setback);
      if (setback?.retry === "later") stalled.add(event.callId);
    }
    const sent = events.map(({ key }) => key);
    return { list: await readJobList(db, engineer, { sent, inHand }), setbacks };
  },
});

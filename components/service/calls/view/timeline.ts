import type { AskDeed } from "@/lib/care/asks/ask";
import type { RatingDeed } from "@/lib/care/ratings/rating";
import type { Update } from "@/lib/messaging/updates/update";
import type { BillDeed } from "@/lib/money/billing/bill-deed";
import type { Call } from "@/lib/service/calls/call";
import { isDeed } from "@/lib/service/calls/deeds";
import type { FieldChange, HistoryEntry } from "@/lib/service/calls/history";
import type { Note } from "@/lib/service/notes/note";
import type { Slot, VisitDeed } from "@/lib/service/visits/visit";
import type { PartDeed } from "@/lib/stock/lines/part-deed";
import type { Day } from "@/lib/values/day";

export type Booking = { engineer: string | null; day: Day | null; slot?: Slot | null };

/** A booking stands in for the changes of Engineer and Visit Date that made it. */
export type Deed = Omit<HistoryEntry, "visit" | "part" | "bill" | "ask" | "rating"> & {
  ask?: AskDeed;
  rating?: RatingDeed;
  bill?: BillDeed;
  part?: PartDeed;
  visit?: VisitDeed;
  booking?: Booking & { before: Booking };
};

export type Moment = { key: string; at: string } & ({ deed: Deed } | { note: Note } | { update: Update });

const books = ({ field }: FieldChange): boolean => field === "engineerId" || field === "visitDate";

/** An entry holds only the half of a booking that changed. The other is found by walking back from the call as it is. */
function withBookings(call: Pick<Call, "names" | "visitDate">, history: HistoryEntry[]): Deed[] {
  let booked: Booking = { engineer: call.names.engineerId, day: call.visitDate };
  return (history as Deed[]).map((entry) => {
    const after = booked;
    for (const { field, from } of entry.changes.filter(books))
      booked = { ...booked, [field === "engineerId" ? "engineer" : "day"]: from };
    if (booked === after || entry.source === "merge") return entry;
    const changes = entry.changes.filter((change) => !books(change));
    return { ...entry, changes, booking: { ...after, before: booked } };
  });
}

/** A step or a slot is written after the edit that goes with it, in one transaction. They read as one deed. */
function joinSteps(deeds: Deed[]): Deed[] {
  const joined: Deed[] = [];
  for (const deed of deeds) {
    const later = joined.at(-1);
    const isEdit = deed.action === "updated" && !isDeed(deed);
    if (!later?.visit || !isEdit || later.at !== deed.at || later.actorName !== deed.actorName) {
      joined.push(deed);
    } else if (later.visit.deed === "slot" && deed.booking) {
      joined[joined.length - 1] = { ...deed, booking: { ...deed.booking, slot: later.visit.slot } };
    } else {
      const changes = [...later.changes, ...deed.changes];
      joined[joined.length - 1] = { ...later, changes, booking: later.booking ?? deed.booking };
    }
  }
  return joined;
}

/** Newest first. The history keeps its own order, which its times may not show, and notes and updates go in between. */
export function timelineOf(
  call: Pick<Call, "names" | "visitDate">,
  history: HistoryEntry[],
  notes: Note[],
  updates: Update[] = [],
): Moment[] {
  const moments: Moment[] = joinSteps(withBookings(call, history)).map((deed) => ({
    key: `deed ${deed.id}`,
    at: deed.at,
    deed,
  }));
  for (const moment of [
    ...notes.map((note) => ({ key: `note ${note.id}`, at: note.createdAt, note })),
    ...updates.map((update) => ({ key: `update ${update.id}`, at: update.at, update })),
  ]) {
    const older = moments.findIndex(({ at }) => at <= moment.at);
    moments.splice(older < 0 ? moments.length : older, 0, moment);
  }
  return moments;
}

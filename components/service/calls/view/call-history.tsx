import {
  CalendarClock,
  IndianRupee,
  type LucideIcon,
  MessageCircle,
  MessageSquare,
  Pencil,
  Star,
} from "lucide-react";
import { type ReactElement, useState } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { UpdateDetails } from "@/components/messaging/updates/update-outcome";
import { NoteCard } from "@/components/service/notes/note-card";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/utils";
import { KINDS, type Update } from "@/lib/messaging/updates/update";
import type { CallView } from "@/lib/service/calls/get-call";
import { formatInstant } from "@/lib/values/day";
import { DeedDetails } from "./deed-details";
import { headline } from "./headlines";
import { LIVE, useSheet } from "./sheet-context";
import { type Moment, timelineOf } from "./timeline";

/** In one column the fields come after the timeline, and must stay within reach. */
const SHOWN_WHEN_NARROW = 3;

function iconOf(moment: Moment): LucideIcon {
  if ("note" in moment) return MessageSquare;
  if ("update" in moment) return MessageCircle;
  const { visit, booking, payment, handIn } = moment.deed;
  if (moment.deed.rating) return Star;
  if (payment ?? handIn) return IndianRupee;
  return (visit ?? booking ?? moment.deed.ask) ? CalendarClock : Pencil;
}

function headingOf(moment: Moment): [who: string, what: string] {
  if ("update" in moment) return ["WhatsApp update:", KINDS[moment.update.kind].label];
  if ("deed" in moment) return [moment.deed.actorName, headline(moment.deed)];
  return [moment.note.byName, moment.note.toName ? `wrote to ${moment.note.toName}` : "wrote a note"];
}

const waitsForMe = (moment: Moment): boolean =>
  "note" in moment && moment.note.isForMe && moment.note.state === "waiting";

/** Visits, money, notes and changes, newest first. */
export function CallHistory({
  call,
  history,
  updates,
}: Pick<CallView, "call" | "history"> & { updates?: Update[] }): ReactElement {
  const { data: notes = [], error } = useScreenQuery("listNotes", { callId: call.id }, LIVE);
  const [whole, setWhole] = useState(false);
  const moments = timelineOf(call, history, notes, updates);
  const shown = whole ? moments.length : Math.max(SHOWN_WHEN_NARROW, moments.findLastIndex(waitsForMe) + 1);
  return (
    <>
      {error && <p className="mb-2 text-danger">The notes could not be read. {error.message}</p>}
      <ol className="flex flex-col gap-3">
        {moments.map((moment, index) => (
          <Entry key={moment.key} moment={moment} inBin={call.inBin} folded={index >= shown} />
        ))}
      </ol>
      {moments.length > shown && (
        <Button variant="ghost" size="sm" className="mt-1 w-full lg:hidden" onClick={() => setWhole(true)}>
          Show {moments.length - shown} earlier
        </Button>
      )}
    </>
  );
}

function Entry({ moment, inBin, folded }: { moment: Moment; inBin: boolean; folded: boolean }): ReactElement {
  const { timeZone } = useSheet();
  const Icon = iconOf(moment);
  const [who, what] = headingOf(moment);
  return (
    <li className={cn("flex gap-2.5", folded && "max-lg:hidden")}>
      <Icon className="mt-0.75 size-3.5 shrink-0 text-muted-foreground" />
      <div className="min-w-0 flex-1">
        <p className="wrap-anywhere">
          <span className="font-medium">{who}</span> <span className="mr-1">{what}</span>{" "}
          <time dateTime={moment.at} className="whitespace-nowrap text-muted-foreground text-xs tabular-nums">
            {formatInstant(moment.at, timeZone)}
          </time>
        </p>
        {"note" in moment && <NoteCard note={moment.note} readOnly={inBin} />}
        {"update" in moment && <UpdateDetails update={moment.update} />}
        {"deed" in moment && <DeedDetails {...moment.deed} />}
      </div>
    </li>
  );
}

import { usePathname, useSearchParams } from "next/navigation";
import { type ComponentProps, type ReactElement, useRef, useState } from "react";
import { toast } from "sonner";
import { deskPaths } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import { useTimeZone } from "@/components/client/time-zone";
import { keptFresh, useScreenQuery } from "@/components/client/use-screen-query";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Popover, PopoverContent, PopoverTrigger } from "@/components/ui/popover";
import { Skeleton } from "@/components/ui/skeleton";
import { MOST_LISTED, type WaitingNote } from "@/lib/service/notes/note";
import { formatInstant } from "@/lib/values/day";
import { markDone } from "./change-note";

type Props = { count: number; button: ComponentProps<"button"> };

/** It starts open, since a click on the bell is what loads it. */
export function WaitingNotes({ count, button }: Props): ReactElement {
  const [open, setOpen] = useState(true);
  const panel = useRef<HTMLDivElement>(null);
  const { data: notes, error } = useScreenQuery("listWaitingNotes", open ? {} : null, keptFresh(10_000));

  async function finish({ id }: WaitingNote): Promise<void> {
    // The button is about to go, and would take the focus with it.
    panel.current?.focus();
    if (await markDone(id))
      toast.success("Note done", { action: { label: "Undo", onClick: () => markDone(id, false) } });
  }

  return (
    <Popover open={open} onOpenChange={setOpen}>
      <PopoverTrigger {...button} />
      <PopoverContent ref={panel} align="end" aria-label="Notes for you" className="w-96 p-0">
        <h2 className="border-b px-3 py-2 font-semibold">Notes for you</h2>
        {error && (
          <p role="alert" className="p-3 text-danger">
            {error.message}
          </p>
        )}
        {!notes && !error && <Skeleton className="m-3 h-14" />}
        {notes?.length === 0 && (
          <p className="p-3 text-muted-foreground">
            Nothing waits for you. A colleague can leave you a note from any call's view.
          </p>
        )}
        <ul className="divide-y">
          {notes?.map((note) => (
            <Item key={note.id} note={note} onOpen={() => setOpen(false)} onDone={() => finish(note)} />
          ))}
        </ul>
        {notes && notes.length === MOST_LISTED && count > MOST_LISTED && (
          <p className="border-t p-3 text-muted-foreground">And {count - MOST_LISTED} older.</p>
        )}
      </PopoverContent>
    </Popover>
  );
}

/** On the call list, its filters stay. */
function useCallPath(callId: number): string {
  const { list } = deskPaths(useDesk());
  const current = useSearchParams();
  const params = new URLSearchParams(usePathname() === list ? current : undefined);
  params.set("call", String(callId));
  return `${list}?${params}`;
}

type ItemProps = { note: WaitingNote; onOpen: () => void; onDone: () => void };

function Item({ note, onOpen, onDone }: ItemProps): ReactElement {
  const timeZone = useTimeZone();
  const call = [note.callNumber, note.customerName].filter(Boolean).join(" · ");
  return (
    <li className="flex items-start hover:bg-muted">
      <Link
        href={useCallPath(note.callId)}
        className="min-w-0 flex-1 px-3 py-2 -outline-offset-2"
        onClick={onOpen}
      >
        <span className="block truncate font-medium text-primary-strong">{call}</span>
        <span className="wrap-anywhere line-clamp-4 whitespace-pre-wrap">{note.body}</span>
        <span className="block text-muted-foreground text-xs tabular-nums">
          {note.byName} · {formatInstant(note.createdAt, timeZone)}
        </span>
      </Link>
      <Button variant="outline" size="sm" className="mt-2 mr-3" aria-label={`Done: ${call}`} onClick={onDone}>
        Done
      </Button>
    </li>
  );
}

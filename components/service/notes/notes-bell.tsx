"use client";

import { Bell } from "lucide-react";
import { type ComponentProps, type ReactElement, useState } from "react";
import { useOnDemand } from "@/components/client/use-on-demand";
import { useWaitingCount } from "@/components/client/use-waiting-count";

const loadList = (): Promise<typeof import("./waiting-notes")> => import("./waiting-notes");

/** It is on every staff screen, so the list's code is fetched on the first click. */
export function NotesBell(): ReactElement {
  const count = useWaitingCount("countWaitingNotes");
  const [clicked, setClicked] = useState(false);
  const loaded = useOnDemand(loadList, clicked);
  const button: ComponentProps<"button"> = {
    "aria-label": count > 0 ? `Notes for you: ${count} waiting` : "Notes for you",
    className:
      "relative grid size-11 shrink-0 place-items-center rounded-md hover:bg-bar-foreground/15 md:size-9",
    children: (
      <>
        <Bell className="size-4.5" />
        {count > 0 && (
          <span className="absolute top-1.5 right-1 min-w-4 rounded-full bg-primary px-1 font-semibold text-[11px] text-primary-foreground leading-4 md:top-0.5 md:right-0">
            {count > 99 ? "99+" : count}
          </span>
        )}
      </>
    ),
  };
  if (loaded) return <loaded.WaitingNotes count={count} button={button} />;
  return <button type="button" aria-haspopup="dialog" onClick={() => setClicked(true)} {...button} />;
}

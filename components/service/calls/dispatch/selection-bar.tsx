"use client";

import { X } from "lucide-react";
import dynamic from "next/dynamic";
import { useRouter } from "next/navigation";
import { type ReactElement, useState, useTransition } from "react";
import { toast } from "sonner";
import { readScreenQuery } from "@/components/client/read-screen-query";
import { IconAction } from "@/components/table/icon-action";
import { Button } from "@/components/ui/button";
import type { SeenCall } from "@/lib/service/calls/call";
import { DISPATCHED_FIELDS, MAX_DISPATCH } from "@/lib/service/calls/rules";
import { formatCount } from "@/lib/values/text";
import { useCallList } from "../list/list-context";
import { useSelection } from "./selection";

const DispatchDialog = dynamic(() => import("./dispatch-dialog").then((module) => module.DispatchDialog));

const isSame = (one: SeenCall, other?: SeenCall): boolean =>
  DISPATCHED_FIELDS.every((field) => one[field] === other?.[field]);

function SelectAll(): ReactElement {
  const router = useRouter();
  const { filter, loading } = useCallList();
  const { total, onPage, choose } = useSelection();
  const [busy, startTransition] = useTransition();

  async function selectAll(): Promise<void> {
    const matching = await readScreenQuery("selectMatching", { filter });
    const isCurrent = onPage.every((shown) =>
      isSame(
        shown,
        matching.find(({ id }) => id === shown.id),
      ),
    );
    if (isCurrent && matching.length === total) return choose(matching);
    // Selecting from an old list would take in changes that the user has not seen.
    toast.warning("Someone had changed these calls. The list is now up to date: check it and select again.");
    choose([]);
    router.refresh();
  }

  return (
    <Button
      variant="ghost"
      size="sm"
      className="text-primary-strong"
      disabled={busy || loading}
      onClick={() =>
        startTransition(() => selectAll().catch((error: Error) => void toast.error(error.message)))
      }
    >
      Select all {formatCount(total)}
    </Button>
  );
}

export function SelectionBar(): ReactElement {
  const { loading } = useCallList();
  const { chosen, total, choose } = useSelection();
  const count = chosen.length;
  const [dispatching, setDispatching] = useState(false);
  return (
    <section
      aria-label="Selected calls"
      className="fixed bottom-2 left-1/2 z-20 flex -translate-x-1/2 items-center gap-1 whitespace-nowrap rounded-md border bg-card p-1 pl-3 shadow-overlay md:bottom-1"
    >
      <span role="status" className="mr-1 font-medium tabular-nums">
        {formatCount(count)} selected
      </span>
      {count < total && total <= MAX_DISPATCH && <SelectAll />}
      {total > MAX_DISPATCH && (
        <span className="mr-1 text-muted-foreground max-md:hidden">
          Filter to {formatCount(MAX_DISPATCH)} or fewer to select all
        </span>
      )}
      <Button size="sm" disabled={loading} onClick={() => setDispatching(true)}>
        Dispatch
      </Button>
      <IconAction label="Clear selection" icon={X} onClick={() => choose([])} />
      {dispatching && <DispatchDialog onClose={() => setDispatching(false)} />}
    </section>
  );
}

"use client";

import { X } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactElement, useState } from "react";
import { IconAction } from "@/components/table/icon-action";
import { Button } from "@/components/ui/button";
import { MAX_DISPATCH } from "@/lib/service/calls/rules";
import { formatCount } from "@/lib/values/text";
import { useCallList } from "../list/list-context";
import { useSelection } from "./selection";

const DispatchDialog = dynamic(() => import("./dispatch-dialog").then((module) => module.DispatchDialog));

export function SelectionBar(): ReactElement | null {
  const { loading } = useCallList();
  const { count, total, choose } = useSelection();
  const [dispatching, setDispatching] = useState(false);
  if (count === 0) return null;
  return (
    <section
      aria-label="Selected calls"
      className="fixed bottom-2 left-1/2 z-20 flex -translate-x-1/2 items-center gap-1 whitespace-nowrap rounded-md border bg-card p-1 pl-3 shadow-overlay md:bottom-1"
    >
      <span role="status" className="mr-1 font-medium tabular-nums">
        {formatCount(count)} selected
      </span>
      {count < total && total <= MAX_DISPATCH && (
        <Button variant="ghost" size="sm" className="text-primary-strong" onClick={() => choose("all")}>
          Select all {formatCount(total)}
        </Button>
      )}
      <Button size="sm" disabled={loading} onClick={() => setDispatching(true)}>
        Dispatch
      </Button>
      <IconAction label="Clear selection" icon={X} onClick={() => choose([])} />
      {dispatching && <DispatchDialog onClose={() => setDispatching(false)} />}
    </section>
  );
}

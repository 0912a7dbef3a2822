import type { ReactElement } from "react";
import { cn } from "@/components/ui/utils";
import type { Call } from "@/lib/service/calls/call";
import type { PortalStatus } from "@/lib/service/calls/portal-status";
import { useSheet } from "./sheet-context";

export function PortalNotice({ call, portal }: { call: Call; portal: PortalStatus }): ReactElement {
  const { choices } = useSheet();
  const outcome = choices.jobStatus.find(({ id }) => id === call.jobStatusId)?.outcome;
  const isBehind = outcome === "finished" && !portal.closes;
  return (
    <p
      className={cn(
        "wrap-anywhere border-b px-5 py-2",
        isBehind ? "bg-warning-tint text-warning" : "text-muted-foreground",
      )}
    >
      Status in {portal.source ?? "its file"}:{" "}
      <span className="font-medium text-foreground">{portal.status}</span>
      {isBehind && ". It is finished here, so close it there too."}
    </p>
  );
}

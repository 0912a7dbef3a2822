import { Copy, Printer } from "lucide-react";
import type { ReactElement } from "react";
import { deskPaths, partTwoPath } from "@/components/client/desk";
import { CopyTrackingLink } from "@/components/service/tracking-links/copy-tracking-link";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { SheetFooter } from "@/components/ui/sheet";
import { hasDuty } from "@/lib/platform/access/duties";
import type { Call } from "@/lib/service/calls/call";
import { copyLead } from "../copy-lead";
import { useSheet } from "./sheet-context";

/** On a phone two of them are icons, so that all fit on one line. */
export function SheetActions({ call }: { call: Call }): ReactElement {
  const { desk, andBack } = useSheet();
  return (
    <SheetFooter className="flex-nowrap items-center max-sm:gap-1.5 max-sm:px-3 max-sm:py-2">
      <CopyTrackingLink kind="call" id={call.id} />
      <Button variant="ghost" className="mr-auto max-sm:w-11" onClick={() => copyLead(call)}>
        <Copy className="sm:hidden" />
        <span className="max-sm:sr-only">Copy lead</span>
      </Button>
      <Button asChild variant="outline" className="max-sm:w-11">
        <Link href={deskPaths(desk).jobSheet(call.id)}>
          <Printer className="sm:hidden" />
          <span className="max-sm:sr-only">Job sheet</span>
        </Link>
      </Button>
      {hasDuty(desk, "accounts") && (
        <Button asChild variant="outline">
          <Link href={andBack(partTwoPath(call.id))}>Part II</Link>
        </Button>
      )}
      <Button asChild className="max-sm:px-5">
        <Link href={andBack(deskPaths(desk).edit(call.id))}>Edit</Link>
      </Button>
    </SheetFooter>
  );
}

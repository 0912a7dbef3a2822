import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { type Desk, deskPaths } from "@/components/client/desk";
import { PageHeader } from "@/components/shell/page-header";
import { PrintButton } from "@/components/shell/print-button";
import { LoadFailed } from "@/components/table/load-failed";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { getSignedCall } from "@/lib/service/calls/get-call";
import { listCallParts } from "@/lib/stock/store/call-parts";
import { perform } from "@/lib/web/action";
import { JobSheet } from "./job-sheet";

export async function JobSheetScreen({
  desk,
  callId,
}: {
  desk: Desk;
  callId: string;
}): Promise<ReactElement> {
  const [result, parts] = await Promise.all([
    perform(getSignedCall, { id: callId }),
    perform(listCallParts, { callId }),
  ]);
  if (!result.ok && ["notFound", "invalid"].includes(result.problem.kind)) notFound();
  return (
    <div className="mx-auto flex w-full max-w-3xl flex-col gap-3 p-3 md:p-4 print:block print:max-w-none print:p-0">
      <PageHeader title="Job sheet" className="print:hidden">
        <Button asChild variant="outline">
          <Link href={`${deskPaths(desk).list}?call=${callId}`}>View call</Link>
        </Button>
        <PrintButton disabled={!result.ok} />
      </PageHeader>
      {result.ok ? (
        <JobSheet {...result.data} fits={parts.ok ? parts.data.fits : []} />
      ) : (
        <LoadFailed what="the call" message={result.problem.message} />
      )}
    </div>
  );
}

import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { PageHeader } from "@/components/shell/page-header";
import { PrintButton } from "@/components/shell/print-button";
import { LoadFailed } from "@/components/table/load-failed";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { viewChallan } from "@/lib/stock/defectives/challans";
import { DEFECTIVE_LABELS } from "@/lib/stock/defectives/defective";
import { callLabel } from "@/lib/stock/lines/line";
import { formatDay } from "@/lib/values/day";
import { perform } from "@/lib/web/action";
import { ChallanActions } from "./challan-actions";
import { ChallanPaper } from "./challan-paper";
import { DEFECTIVES_PATH } from "./params";

export async function ChallanScreen({ id }: { id: string }): Promise<ReactElement> {
  const result = await perform(viewChallan, { id });
  if (!result.ok && ["notFound", "invalid"].includes(result.problem.kind)) notFound();
  if (!result.ok) return <LoadFailed what="the challan" message={result.problem.message} />;
  const answered = result.data.defectives.filter(({ settledOn }) => settledOn);
  return (
    <div className="mx-auto flex w-full max-w-4xl flex-col gap-3 p-3 md:p-4 print:block print:max-w-none print:p-0">
      <PageHeader title="Challan" className="print:hidden">
        <Button asChild variant="ghost">
          <Link href={`${DEFECTIVES_PATH}?view=inStore`}>Defectives</Link>
        </Button>
        <ChallanActions challan={result.data} />
        <PrintButton />
      </PageHeader>
      <ChallanPaper challan={result.data} />
      {answered.length > 0 && (
        <section className="rounded-md border bg-card p-4 print:hidden">
          <h2 className="mb-1 font-medium">Answered, so the challan can no longer be cancelled</h2>
          {answered.map(({ id, part, call, state, settledOn, note }) => (
            <p key={id} className="wrap-anywhere">
              {part.name} of {callLabel(call)}: {DEFECTIVE_LABELS[state]} on {formatDay(settledOn)}
              {note && `, ${note}`}
            </p>
          ))}
        </section>
      )}
    </div>
  );
}

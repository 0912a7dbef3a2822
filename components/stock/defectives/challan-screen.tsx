import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { PageHeader } from "@/components/shell/page-header";
import { PrintButton } from "@/components/shell/print-button";
import { LoadFailed } from "@/components/table/load-failed";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { viewChallan } from "@/lib/stock/defectives/challans";
import { perform } from "@/lib/web/action";
import { ChallanActions } from "./challan-actions";
import { ChallanPaper } from "./challan-paper";
import { DEFECTIVES_PATH } from "./params";

export async function ChallanScreen({ id }: { id: string }): Promise<ReactElement> {
  const result = await perform(viewChallan, { id });
  if (!result.ok && ["notFound", "invalid"].includes(result.problem.kind)) notFound();
  if (!result.ok) return <LoadFailed what="the challan" message={result.problem.message} />;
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
    </div>
  );
}

import type { ReactElement } from "react";
import { LoadFailed } from "@/components/table/load-failed";
import { listPayoutSources } from "@/lib/transfer/payouts/sources";
import { perform } from "@/lib/web/action";
import { PayoutSourceList } from "./payout-source-list";

export async function PayoutSources(): Promise<ReactElement | null> {
  const result = await perform(listPayoutSources, {});
  if (!result.ok) return <LoadFailed what="the payout sources" message={result.problem.message} />;
  if (result.data.length === 0) return null;
  return (
    <>
      <div className="mt-2">
        <h2 className="font-semibold text-base">Brand payouts</h2>
        <p className="text-muted-foreground">
          Correct one in the preview of its next file, where the working shows.
        </p>
      </div>
      <PayoutSourceList sources={result.data} />
    </>
  );
}

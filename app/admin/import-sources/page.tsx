import type { Metadata } from "next";
import type { ReactElement } from "react";
import { SourcesScreen } from "@/components/transfer/imports/sources/sources-screen";
import { PayoutSources } from "@/components/transfer/payouts/payout-sources";
import { hasDuty } from "@/lib/platform/access/duties";
import { requireDuty } from "@/lib/web/session";

export const metadata: Metadata = { title: "Import Sources" };

export default async function ImportSourcesPage(): Promise<ReactElement> {
  const actor = await requireDuty("imports");
  return <SourcesScreen>{hasDuty(actor, "accounts") && <PayoutSources />}</SourcesScreen>;
}

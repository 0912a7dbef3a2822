import type { ReactElement } from "react";
import { useOnDemand } from "@/components/client/use-on-demand";
import type { CallBills as Bills } from "@/lib/money/invoices/call-bills";
import type { Call } from "@/lib/service/calls/call";

const loadSection = (): Promise<typeof import("./bills-section")> => import("./bills-section");

type Props = { call: Call; bills: Bills | null | undefined; refresh: () => Promise<void> };

/** The View's bills. A centre that has not set up billing neither sees the section nor loads its code. */
export function CallBills({ call, bills, refresh }: Props): ReactElement | null {
  const isShown =
    bills && (!call.inBin || bills.estimates.length + bills.invoices.length > 0 || bills.brandInvoice);
  const loaded = useOnDemand(loadSection, Boolean(isShown));
  return isShown && loaded ? <loaded.BillsSection {...{ call, bills, refresh }} /> : null;
}

import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { useLiveQuery } from "@/components/service/calls/bills/use-live-query";
import { Section } from "@/components/service/calls/view/section";
import { Skeleton } from "@/components/ui/skeleton";
import { ContractInvoices } from "./contract-invoices";
import { ContractPayments } from "./contract-payments";

/** The sections of a contract's sheet that are about its money. */
export function ContractMoney({ contractId }: { contractId: number }): ReactElement {
  const { data, error, reread, refresh } = useLiveQuery(
    "viewContractMoney",
    { contractId },
    useRouter().refresh,
  );
  if (data) {
    return (
      <>
        <ContractPayments account={data} refresh={refresh} />
        {data.terms && <ContractInvoices account={data} terms={data.terms} refresh={refresh} />}
      </>
    );
  }
  return (
    <Section title="Payments">
      {error ? (
        <p role="alert" className="text-danger">
          {error.message}{" "}
          <button type="button" className="link" onClick={reread}>
            Read the payments again
          </button>
        </p>
      ) : (
        <Skeleton className="h-10" />
      )}
    </Section>
  );
}

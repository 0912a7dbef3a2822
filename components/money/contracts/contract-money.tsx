import type { ReactElement } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { PaymentLines } from "@/components/service/calls/payments/payment-lines";
import { Section } from "@/components/service/calls/view/section";

export function ContractMoney({ contractId }: { contractId: number }): ReactElement {
  const { data } = useScreenQuery("viewContractMoney", { contractId });
  return <Section title="Payments">{data && <PaymentLines {...data} />}</Section>;
}

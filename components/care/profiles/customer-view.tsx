"use client";

import { ChevronLeft, Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { deskPaths } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import { applianceValues } from "@/components/service/calls/appliance-facts";
import { handOverNewCall } from "@/components/service/calls/duplicate-handover";
import { PageHeader } from "@/components/shell/page-header";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { Contract } from "@/lib/care/contracts/contract";
import type { CustomerBills, NumberView } from "@/lib/care/profiles/view-customer";
import type { Appliance } from "@/lib/directory/appliances/appliance";
import type { StatusChoice } from "@/lib/directory/masters/call-choices";
import type { CallSummary } from "@/lib/service/calls/find-customer";
import type { Page } from "@/lib/values/page";
import { AppliancesSection } from "./appliances-section";
import { DetailsSection } from "./details-section";
import { BillsSection, CallsSection, ContractsSection } from "./history-sections";
import { ConsentSection, NumbersSection } from "./numbers-section";

type Props = {
  mobile: string;
  view: NumberView;
  calls: Page<CallSummary>;
  contracts: Page<Contract>;
  bills: CustomerBills | null;
  statuses: StatusChoice[];
  timeZone: string;
};

const CARD = "min-w-0 rounded-md border bg-card";

export function CustomerView({
  mobile,
  view,
  calls,
  contracts,
  bills,
  statuses,
  timeZone,
}: Props): ReactElement {
  const router = useRouter();
  const desk = useDesk();
  const { customer } = view;
  const stranger = view.mobiles.length > 0 ? "A customer's WhatsApp number" : "Not a customer";

  function logCall(appliance?: Appliance): void {
    handOverNewCall({
      ...view.forNewCall,
      contactNumber: mobile,
      ...(appliance && applianceValues(appliance)),
    });
    router.push(deskPaths(desk).add);
  }

  return (
    <div className="flex-1 p-3 md:overflow-y-auto md:px-5">
      <Link
        href="/admin/customer-management"
        className="link inline-flex items-center text-xs max-md:min-h-11"
      >
        <ChevronLeft className="size-3.5" />
        Customer List
      </Link>
      <PageHeader
        title={customer?.name ?? stranger}
        className="wrap-anywhere mb-2.5"
        description={
          customer?.active === false && <Badge>Deactivated: cannot book, and gets no broadcast</Badge>
        }
      >
        <Button onClick={() => logCall()}>
          <Plus />
          Add Call
        </Button>
      </PageHeader>
      <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[28rem_minmax(0,1fr)]">
        <div className={CARD}>
          {customer && <DetailsSection customer={customer} makesBills={bills !== null} timeZone={timeZone} />}
          <NumbersSection view={view} />
          <ConsentSection view={view} timeZone={timeZone} />
        </div>
        <div className={CARD}>
          <AppliancesSection view={view} onLogCall={logCall} />
          {contracts.total > 0 && <ContractsSection found={contracts} />}
          <CallsSection found={calls} statuses={statuses} />
          {bills && <BillsSection found={bills} />}
        </div>
      </div>
    </div>
  );
}

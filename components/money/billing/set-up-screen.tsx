import type { ReactElement } from "react";
import { PageHeader } from "@/components/shell/page-header";
import { getBusiness } from "@/lib/directory/business/business";
import { listLastSerials } from "@/lib/money/billing/numbers";
import { getBilling } from "@/lib/money/billing/read-billing";
import { firstSetUp, type Stored } from "@/lib/money/billing/save-billing";
import { listServices } from "@/lib/money/billing/services";
import type { Actor } from "@/lib/platform/access/actor";
import { today } from "@/lib/platform/settings/today";
import { BillsNav } from "./bills-nav";
import { PriceList } from "./price-list";
import { SetUpForm } from "./set-up-form";

export async function SetUpScreen({ actor }: { actor: Actor }): Promise<ReactElement> {
  const [saved, serials, services, { name, phone }] = await Promise.all([
    getBilling(actor, {}),
    listLastSerials(actor, {}),
    listServices(actor, {}),
    getBusiness(actor, {}),
  ]);
  const setUp: Stored = saved ?? { ...firstSetUp(), legalName: name ?? "", phone, scheme: "regular" };
  const { scheme, pricesIncludeTax, labourHsn, gstRate } = setUp;
  return (
    <div className="flex shrink-0 flex-col gap-3 p-3 md:p-4">
      <PageHeader title="Billing set-up" description={!saved && "Make estimates and bills from your calls"} />
      {saved && <BillsNav current="setUp" />}
      <div className="grid items-start gap-x-6 gap-y-4 lg:grid-cols-[minmax(0,46rem)_minmax(20rem,32rem)]">
        <SetUpForm setUp={setUp} isFirst={!saved} serials={serials} today={today()} />
        {saved && <PriceList services={services} usual={{ scheme, pricesIncludeTax, labourHsn, gstRate }} />}
      </div>
    </div>
  );
}

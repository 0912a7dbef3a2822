import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { PAYSLIPS_PATH } from "@/lib/money/commissions/payout";
import { listPayslips } from "@/lib/money/commissions/payslips";
import { today } from "@/lib/platform/settings/today";
import { perform } from "@/lib/web/action";
import { Failed } from "../failed";
import { askedPeriod, readStatementParams } from "../statement-params";
import { PayslipsView } from "./payslips-view";

export async function PayslipsScreen({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactElement> {
  const params = readStatementParams(searchParams);
  const [payslips, choices] = await Promise.all([
    perform(listPayslips, { engineerId: params.engineerId, ...askedPeriod(params, today()) }),
    perform(listCallChoices, {}),
  ]);
  const page = { title: "Payslips", what: "the payslips", path: PAYSLIPS_PATH };
  if (!payslips.ok) return <Failed {...page} message={payslips.problem.message} />;
  if (!choices.ok) return <Failed {...page} message={choices.problem.message} />;
  return (
    <PayslipsView
      {...payslips.data}
      engineerId={params.engineerId ?? undefined}
      engineers={choices.data.engineer}
      today={today()}
    />
  );
}

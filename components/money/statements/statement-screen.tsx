import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { type BrandBilling, previewBrandInvoice } from "@/lib/money/brand-invoices/brand-month";
import { listCarried } from "@/lib/money/commissions/carried";
import type { Carried } from "@/lib/money/commissions/payout";
import { brandStatement } from "@/lib/money/statements/brands";
import { commissionStatement } from "@/lib/money/statements/commissions";
import { STATEMENT_TITLES, type Statement } from "@/lib/money/statements/statement";
import { today } from "@/lib/platform/settings/today";
import { type Outcome, perform } from "@/lib/web/action";
import { Failed } from "./failed";
import { askedPeriod, readStatementParams, STATEMENT_PATHS } from "./statement-params";
import { StatementView } from "./statement-view";

type Props = { kind: Statement["kind"]; searchParams: SearchParams };

function load({ kind, searchParams }: Props): Promise<Outcome<Statement>> {
  const { engineerId, brandId, month, page, ...period } = readStatementParams(searchParams);
  if (kind === "brand")
    return perform(brandStatement, { brandId, month: month ?? today().slice(0, 7), page });
  return perform(commissionStatement, { engineerId, ...askedPeriod(period, today()), page });
}

function loadCarried({ kind, searchParams }: Props): Promise<Outcome<Carried[]>> {
  if (kind !== "commission") return Promise.resolve({ ok: true, data: [] });
  return perform(listCarried, { engineerId: readStatementParams(searchParams).engineerId });
}

function loadBilling({ kind, searchParams }: Props): Promise<Outcome<BrandBilling | null>> {
  const { brandId, month } = readStatementParams(searchParams);
  if (kind !== "brand" || !brandId) return Promise.resolve({ ok: true, data: null });
  return perform(previewBrandInvoice, { brandId, month: month ?? today().slice(0, 7) });
}

export async function StatementScreen(props: Props): Promise<ReactElement> {
  const { kind } = props;
  const [statement, carried, billing, choices] = await Promise.all([
    load(props),
    loadCarried(props),
    loadBilling(props),
    perform(listCallChoices, {}),
  ]);
  const page = { title: STATEMENT_TITLES[kind], what: "the statement", path: STATEMENT_PATHS[kind] };
  if (!statement.ok) return <Failed {...page} message={statement.problem.message} />;
  if (!carried.ok) return <Failed {...page} message={carried.problem.message} />;
  if (!billing.ok) return <Failed {...page} message={billing.problem.message} />;
  if (!choices.ok) return <Failed {...page} message={choices.problem.message} />;
  const subjects = kind === "brand" ? choices.data.brand : choices.data.engineer;
  return (
    <StatementView
      statement={statement.data}
      carried={carried.data}
      billing={billing.data}
      subjects={subjects}
      today={today()}
    />
  );
}

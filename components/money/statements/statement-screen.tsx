import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { brandStatement } from "@/lib/money/statements/brands";
import { commissionStatement } from "@/lib/money/statements/commissions";
import { STATEMENT_TITLES, type Statement } from "@/lib/money/statements/statement";
import { today } from "@/lib/platform/settings/today";
import { monthOf } from "@/lib/values/day-range";
import { type Outcome, perform } from "@/lib/web/action";
import { readStatementParams, STATEMENT_PATHS } from "./statement-params";
import { StatementView } from "./statement-view";

type Props = { kind: Statement["kind"]; searchParams: SearchParams };

function load({ kind, searchParams }: Props): Promise<Outcome<Statement>> {
  const { engineerId, brandId, from, to, month, page } = readStatementParams(searchParams);
  if (kind === "brand")
    return perform(brandStatement, { brandId, month: month ?? today().slice(0, 7), page });
  const whole = monthOf(to ?? today());
  return perform(commissionStatement, { engineerId, from: from ?? whole.from, to: to ?? whole.to, page });
}

export async function StatementScreen(props: Props): Promise<ReactElement> {
  const [statement, choices] = await Promise.all([load(props), perform(listCallChoices, {})]);
  if (!statement.ok) return <Failed kind={props.kind} message={statement.problem.message} />;
  if (!choices.ok) return <Failed kind={props.kind} message={choices.problem.message} />;
  const subjects = props.kind === "brand" ? choices.data.brand : choices.data.engineer;
  return <StatementView statement={statement.data} subjects={subjects} today={today()} />;
}

function Failed({ kind, message }: { kind: Statement["kind"]; message: string }): ReactElement {
  return (
    <div className="flex flex-col gap-3 p-3 md:p-4">
      <PageHeader title={STATEMENT_TITLES[kind]}>
        <Button asChild variant="outline">
          <Link href={STATEMENT_PATHS[kind]}>Show this month</Link>
        </Button>
      </PageHeader>
      <LoadFailed what="the statement" message={message} />
    </div>
  );
}

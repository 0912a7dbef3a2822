import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { StatementScreen } from "@/components/money/statements/statement-screen";
import { STATEMENT_TITLES } from "@/lib/money/statements/statement";
import { requireDuty } from "@/lib/web/session";

export const metadata = { title: STATEMENT_TITLES.brand };

export default async function BrandStatementPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactElement> {
  await requireDuty("accounts");
  return <StatementScreen kind="brand" searchParams={await props.searchParams} />;
}

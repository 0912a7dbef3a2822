import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { countOwed, type PartsOwed } from "@/components/stock/bag/owed";
import { LoadFailed } from "@/components/table/load-failed";
import { noticeImportedCash } from "@/lib/money/settlements/imported-cash";
import { summariseCash } from "@/lib/money/settlements/summary";
import { hasDuty } from "@/lib/platform/access/duties";
import { today } from "@/lib/platform/settings/today";
import { listReturnsOwed } from "@/lib/stock/store/view-queue";
import { perform } from "@/lib/web/action";
import { currentActor } from "@/lib/web/session";
import { CashBoard } from "./cash-board";
import { readPeriod } from "./list-params";

/** Undefined without the store duty, and in a centre that keeps no stock. */
async function readPartsOwed(): Promise<PartsOwed | undefined> {
  if (!hasDuty(await currentActor(), "store")) return undefined;
  const owed = await perform(listReturnsOwed, {});
  return owed.ok && owed.data ? countOwed(owed.data) : undefined;
}

export async function SettlementsScreen({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactElement> {
  const period = readPeriod(searchParams, today());
  const [summary, imported, partsOwed] = await Promise.all([
    perform(summariseCash, period),
    perform(noticeImportedCash, {}),
    readPartsOwed(),
  ]);
  if (!summary.ok) return <LoadFailed what="the evening cash" message={summary.problem.message} />;
  return (
    <CashBoard
      summary={summary.data}
      imported={imported.ok ? imported.data : undefined}
      partsOwed={partsOwed}
      period={period}
      today={today()}
    />
  );
}

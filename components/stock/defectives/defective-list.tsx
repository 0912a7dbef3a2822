import { PackageCheck } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { deskPaths } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { Pagination } from "@/components/table/pagination";
import { Button } from "@/components/ui/button";
import { hasDuty } from "@/lib/platform/access/duties";
import type { Defective } from "@/lib/stock/defectives/defective";
import type { Day } from "@/lib/values/day";
import { sumMoney } from "@/lib/values/money";
import { pageWithin } from "@/lib/values/page";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { defectiveColumns } from "./columns";
import type { Go, View } from "./params";
import { TickedBar } from "./ticked-bar";

const A_PAGE = 100;

type Props = {
  rows: Defective[];
  /** Ticks outlast a search, so they are looked up here. */
  all: Defective[];
  view: View;
  page: number;
  stale: boolean;
  today: Day;
  go: Go;
  /** Given while the rows are filtered. */
  onClear?: () => void;
};

export function DefectiveList({ rows, all, view, stale, today, go, onClear, ...asked }: Props): ReactElement {
  const desk = useDesk();
  const [tickedIds, setTickedIds] = useState<number[]>([]);
  const isSettled = view === "settled";
  const withMoney = hasDuty(desk, "accounts");
  const columns = useMemo(() => defectiveColumns(isSettled, withMoney), [isSettled, withMoney]);
  const ticked = all.filter(({ id }) => tickedIds.includes(id));
  const page = pageWithin(asked.page, rows.length, A_PAGE);
  const debits = rows.filter(({ state }) => state === "debited");
  const debited = sumMoney(debits.map(({ debit }) => debit ?? null));

  function tick(ids: number[], on: boolean): void {
    setTickedIds((before) => [...before.filter((id) => !ids.includes(id)), ...(on ? ids : [])]);
  }

  return (
    <>
      {rows.length === 0 ? (
        <EmptyState
          icon={PackageCheck}
          title={
            onClear
              ? "No defectives match"
              : isSettled
                ? "None was settled this month"
                : view === "owed"
                  ? "Nothing is owed"
                  : "None here"
          }
          text="When an engineer fits a part whose defective goes back, the old part is listed here until its brand has answered."
        >
          {onClear && (
            <Button variant="outline" onClick={onClear}>
              Clear all
            </Button>
          )}
        </EmptyState>
      ) : (
        <DataTable
          label="Defectives"
          columns={columns}
          rows={rows.slice((page - 1) * A_PAGE, page * A_PAGE).map((row) => ({
            ...{ ...row, today, tick, ticked: tickedIds.includes(row.id) },
            callPath: `${deskPaths(desk).list}?call=${row.call.id}`,
          }))}
          stale={stale}
          onOpen={isSettled ? undefined : ({ id }) => tick([id], !tickedIds.includes(id))}
          className="md:max-h-[calc(100dvh-13rem)]"
        />
      )}
      {debited && (
        <p className="font-medium">
          Debited: {formatRupees(debited)} for {countOf(debits.length, "defective")}
        </p>
      )}
      <Pagination
        page={page}
        pageSize={A_PAGE}
        total={rows.length}
        onPage={(chosen) => go({ page: chosen })}
      />
      {ticked.length > 0 && <TickedBar ticked={ticked} onDone={() => setTickedIds([])} />}
    </>
  );
}

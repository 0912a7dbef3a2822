import { type ReactElement, useMemo } from "react";
import { deskPaths } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import { DataTable } from "@/components/table/data-table";
import { Button } from "@/components/ui/button";
import type { PartName } from "@/lib/stock/catalogue/part";
import type { PartLedger } from "@/lib/stock/reports/part-ledger";
import { ExportStock } from "./export-stock";
import { ledgerColumns } from "./ledger-columns";

type Props = {
  part: PartName;
  ledger: PartLedger;
  stale: boolean;
  before: number | null;
  onTurn: (before: number | null) => void;
  reload: () => Promise<unknown>;
};

export function Ledger({
  part,
  ledger: { movements, more },
  stale,
  before,
  onTurn,
  reload,
}: Props): ReactElement {
  const callList = deskPaths(useDesk()).list;
  const columns = useMemo(() => ledgerColumns(callList, reload), [callList, reload]);
  if (movements.length === 0 && !before) {
    return (
      <p className="text-muted-foreground">
        No stock has moved yet. Receive or count it to start its ledger.
      </p>
    );
  }
  return (
    <section aria-label="Ledger" className="space-y-2">
      <div className="flex items-center justify-between">
        <h3 className="font-medium">Ledger</h3>
        <ExportStock
          label="Export ledger"
          name={`Ledger ${part.code}`}
          input={{ sheet: "ledger", partId: part.id }}
        />
      </div>
      <DataTable label="Movements" columns={columns} rows={movements} stale={stale} />
      <div className="flex flex-wrap items-center gap-2">
        <p className="mr-auto text-muted-foreground text-xs">
          Newest first{part.unit && `, in ${part.unit}`}. Store after is ours and the brand's together.
        </p>
        {before && (
          <Button variant="outline" size="sm" onClick={() => onTurn(null)}>
            Newest
          </Button>
        )}
        {more && (
          <Button variant="outline" size="sm" onClick={() => onTurn(movements.at(-1)?.id ?? null)}>
            Older
          </Button>
        )}
      </div>
    </section>
  );
}

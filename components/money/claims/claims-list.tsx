import { CircleCheck } from "lucide-react";
import { useQueryState } from "nuqs";
import { type ReactElement, useState } from "react";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { idParam } from "@/components/table/url-parsers";
import { Button } from "@/components/ui/button";
import { CLAIM_STATES, type Claim, STATE_LABELS, type StateTotal, TOLERANCE } from "@/lib/money/claims/claim";
import type { ClaimList } from "@/lib/money/claims/list-claims";
import type { Day } from "@/lib/values/day";
import { sumMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { formatCount } from "@/lib/values/text";
import { ClaimSheet } from "./claim-sheet";
import { CLAIM_COLUMNS } from "./columns";
import type { Go, Params } from "./params";
import { WriteOffBar } from "./write-off";

type Props = { claims: ClaimList; params: Params; go: Go; stale: boolean; today: Day };

function figureOf({ state, claimed, paid, owed }: StateTotal): string {
  const rupees = (amount: string | null): string => formatRupees(amount ?? "0.00");
  if (state === "paid") return rupees(paid);
  if (state === "over") return `${rupees(sumMoney([paid], [claimed]))} extra`;
  return state === "writtenOff" ? rupees(sumMoney([claimed], [paid])) : `${rupees(owed)} owed`;
}

function StateTiles({ claims, params, go }: Pick<Props, "claims" | "params" | "go">): ReactElement {
  const totals = CLAIM_STATES.flatMap((state) => claims.states.find((total) => total.state === state) ?? []);
  return (
    <div className="grid grid-cols-2 gap-2 empty:hidden md:grid-cols-6">
      {totals.map((total) => (
        <button
          key={total.state}
          type="button"
          aria-pressed={params.state === total.state}
          onClick={() => go({ state: params.state === total.state ? null : total.state })}
          className="rounded-md border bg-card px-3 py-1.5 text-left tabular-nums hover:border-primary/40 aria-pressed:border-primary aria-pressed:bg-primary-tint"
        >
          <span className="font-semibold">
            {STATE_LABELS[total.state]} {formatCount(total.calls)}
          </span>{" "}
          <span className="block text-muted-foreground text-xs">{figureOf(total)}</span>
        </button>
      ))}
    </div>
  );
}

export function ClaimsList({ claims, params, go, stale, today }: Props): ReactElement {
  // Ticks survive paging and filters. Each keeps what its row showed, which the server checks.
  const [ticked, setTicked] = useState<Claim[]>([]);
  const [openId, open] = useQueryState("claim", idParam.withOptions({ history: "push" }));
  const isFiltered = params.state || params.age || params.search;
  const isWaived = params.view === "writtenOff";

  function tick(changed: Claim[], on: boolean): void {
    const others = ticked.filter(({ id }) => !changed.some((claim) => claim.id === id));
    setTicked(on ? [...others, ...changed] : others);
  }

  return (
    <>
      {!isWaived && <StateTiles {...{ claims, params, go }} />}
      {claims.total === 0 ? (
        <EmptyState
          icon={CircleCheck}
          title={isFiltered ? "No claims match" : isWaived ? "Nothing is written off" : "No claims here"}
          text={
            isWaived
              ? "To give up a claim, tick it under Unpaid and choose Write off."
              : "A claim is what a brand owes for a warranty call finished on or after its start day."
          }
        >
          {isFiltered && (
            <Button variant="outline" onClick={() => go({ state: null, age: null, search: "" })}>
              Clear all
            </Button>
          )}
        </EmptyState>
      ) : (
        <>
          <DataTable
            label="Claims"
            columns={CLAIM_COLUMNS}
            rows={claims.rows.map((claim) => ({
              ...claim,
              today,
              tick,
              ticked: ticked.some(({ id }) => id === claim.id),
            }))}
            stale={stale}
            onOpen={({ id }) => open(id)}
            className="md:max-h-[calc(100dvh-14rem)]"
          />
          <p className="text-muted-foreground text-xs">
            Paid is after deductions, and before GST and TDS. Within {formatRupees(TOLERANCE)} of the claim,
            it counts as paid in full.
          </p>
        </>
      )}
      {ticked.length > 0 && <WriteOffBar claims={ticked} onDone={() => setTicked([])} />}
      {openId && <ClaimSheet id={openId} onClose={() => open(null)} />}
    </>
  );
}

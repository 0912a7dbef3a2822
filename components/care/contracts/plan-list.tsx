import { FileBadge, Pencil, Plus } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactElement, useState } from "react";
import { useDesk } from "@/components/client/desk-context";
import { EmptyState } from "@/components/table/empty-state";
import { IconAction } from "@/components/table/icon-action";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { describePlan, type Plan } from "@/lib/care/contracts/contract";
import { hasDuty } from "@/lib/platform/access/duties";
import { formatRupees } from "@/lib/values/rupees";

const PlanDialog = dynamic(() => import("./plan-dialog").then((module) => module.PlanDialog), { ssr: false });

export function PlanList({ plans }: { plans: Plan[] }): ReactElement {
  const mayChange = hasDuty(useDesk(), "accounts");
  const [editing, setEditing] = useState<{ plan: Plan | null }>();
  const add = mayChange && (
    <Button variant="outline" className="self-start" onClick={() => setEditing({ plan: null })}>
      <Plus />
      Add plan
    </Button>
  );
  return (
    <>
      {plans.length === 0 ? (
        <EmptyState
          icon={FileBadge}
          title="No plans yet"
          text={`A plan is what you offer: a term, a price and a number of services. Engineers can sell one from their phones.${mayChange ? "" : " Ask an admin to add one."}`}
        >
          {add}
        </EmptyState>
      ) : (
        <div className="flex max-w-2xl flex-col gap-2.5 md:overflow-y-auto">
          <ul aria-label="Plans" className="divide-y rounded-md border bg-card">
            {plans.map((plan) => (
              <li key={plan.id} className="flex min-h-12 items-center gap-2 py-1 pr-1 pl-3">
                <div className="wrap-anywhere min-w-0 flex-1">
                  <span className="font-medium">{plan.name}</span>{" "}
                  {!plan.active && <Badge>No longer sold</Badge>}
                  <p className="text-muted-foreground text-xs">{describePlan(plan)}</p>
                </div>
                <span className="pr-2 tabular-nums">{formatRupees(plan.price)}</span>
                {mayChange && (
                  <IconAction
                    label={`Edit ${plan.name}`}
                    icon={Pencil}
                    onClick={() => setEditing({ plan })}
                  />
                )}
              </li>
            ))}
          </ul>
          {add}
        </div>
      )}
      {editing && <PlanDialog {...editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}

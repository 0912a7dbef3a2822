"use client";

import { Pencil, Plus, Trash2, Wrench } from "lucide-react";
import { type ReactElement, useState } from "react";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import { EmptyState } from "@/components/table/empty-state";
import { IconAction } from "@/components/table/icon-action";
import { Button } from "@/components/ui/button";
import type { Service } from "@/lib/money/billing/billing";
import { formatRupees } from "@/lib/values/rupees";
import { deleteServiceAction } from "./actions";
import { describePrices, ServiceDialog, type Usual } from "./service-dialog";

function detailsOf({ hsn, gstRate, covered }: Service): string {
  const details = [
    hsn && `SAC ${hsn}`,
    gstRate !== null && `GST ${gstRate}%`,
    covered && "Covered by warranty",
  ];
  return details.filter(Boolean).join(" · ");
}

export function PriceList({ services, usual }: { services: Service[]; usual: Usual }): ReactElement {
  const [editing, setEditing] = useState<{ service: Service | null }>();
  return (
    <section aria-label="Price list" className="flex min-w-0 flex-col gap-2">
      <div className="flex items-center justify-between gap-3">
        <div>
          <h2 className="font-semibold">Price list of services</h2>
          <p className="text-muted-foreground text-xs">
            Parts take their prices from the catalogue. {describePrices(usual)}
          </p>
        </div>
        <Button variant="outline" onClick={() => setEditing({ service: null })}>
          <Plus />
          Add service
        </Button>
      </div>
      {services.length === 0 ? (
        <EmptyState
          icon={Wrench}
          title="No services yet"
          text="Add what you charge for often, and it is one tap on an estimate or a bill."
        />
      ) : (
        <ul className="divide-y rounded-md border bg-card">
          {services.map((service) => (
            <li key={service.id} className="flex min-h-10 items-center py-0.5 pr-1 pl-3">
              <div className="wrap-anywhere min-w-0 flex-1">
                {service.name}
                <p className="text-muted-foreground text-xs">{detailsOf(service)}</p>
              </div>
              <span className="px-2 tabular-nums">{formatRupees(service.price)}</span>
              <IconAction
                label={`Edit ${service.name}`}
                icon={Pencil}
                onClick={() => setEditing({ service })}
              />
              <ConfirmedAction
                label={`Delete ${service.name}`}
                icon={Trash2}
                title="Delete this service?"
                question="Estimates and bills that have it stay as they are."
                note={`${service.name}, ${formatRupees(service.price)}`}
                action={() => deleteServiceAction(service.id)}
                done="Service deleted"
              />
            </li>
          ))}
        </ul>
      )}
      {editing && <ServiceDialog {...editing} usual={usual} onClose={() => setEditing(undefined)} />}
    </section>
  );
}

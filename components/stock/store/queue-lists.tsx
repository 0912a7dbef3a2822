import { PackageCheck, SearchX } from "lucide-react";
import { useQueryStates } from "nuqs";
import type { ComponentType, ReactElement } from "react";
import { daysLate } from "@/components/service/calls/parts/line-facts";
import { ExportStock } from "@/components/stock/catalogue/export-stock";
import { EmptyState } from "@/components/table/empty-state";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Tabs, TabsContent, TabsList, TabsTrigger } from "@/components/ui/tabs";
import { formatCount } from "@/lib/values/text";
import { Awaited } from "./awaited";
import { FindBox } from "./find-box";
import { LowStock } from "./low-stock";
import { countLists } from "./narrow-queue";
import { LISTS, type ListName, storeParams } from "./params";
import { useStore } from "./store-context";
import { ToIssue } from "./to-issue";
import { ToOrder } from "./to-order";
import { ToTakeBack } from "./to-take-back";
import { useRowKeys } from "./use-row-keys";

const SHOWN: Record<ListName, { label: string; Rows: ComponentType; none: string; what: string }> = {
  order: {
    label: "To order",
    Rows: ToOrder,
    none: "Nothing to order",
    what: "Parts that calls ask for and the store lacks show here.",
  },
  awaited: {
    label: "Awaited",
    Rows: Awaited,
    none: "Nothing is awaited",
    what: "Ordered parts show here until they are received.",
  },
  issue: {
    label: "To issue",
    Rows: ToIssue,
    none: "Nothing to issue",
    what: "Parts that are in the store for a call show here, by engineer.",
  },
  back: {
    label: "To take back",
    Rows: ToTakeBack,
    none: "Nothing to take back",
    what: "Unused parts and defectives that engineers hold show here.",
  },
  low: {
    label: "Low stock",
    Rows: LowStock,
    none: "Nothing is low",
    what: "A part shows here once it is down to the reorder level set in the catalogue.",
  },
};

export function QueueLists(): ReactElement {
  const { queue } = useStore();
  const [{ list, find }, setParams] = useQueryStates(storeParams);
  const counts = countLists(queue);
  const late = queue.awaited.filter((line) => daysLate(line, queue.today) > 0).length;
  const withRows = counts[list] > 0 ? list : LISTS.find((name) => counts[name] > 0);
  const { label, Rows, none, what } = SHOWN[list];
  useRowKeys((step) => setParams({ list: LISTS[LISTS.indexOf(list) + step] ?? list }));

  return (
    <Tabs
      value={list}
      onValueChange={(name) => setParams({ list: name as ListName })}
      className="flex min-h-0 flex-1 flex-col gap-2.5"
    >
      <div className="flex flex-wrap items-center gap-2">
        <TabsList aria-label="The store's lists" className="flex-wrap max-md:w-full">
          {LISTS.map((name) => (
            <TabsTrigger key={name} value={name} className="md:flex-none">
              {SHOWN[name].label}{" "}
              <span className="font-normal tabular-nums">{formatCount(counts[name])}</span>
              {name === "awaited" && late > 0 && <Badge tone="danger">{late} late</Badge>}
            </TabsTrigger>
          ))}
        </TabsList>
        <FindBox
          value={find}
          onChange={(text) => setParams({ find: text })}
          onEnter={() => setParams({ list: withRows ?? list })}
        />
        <div className="ml-auto empty:hidden">
          {list === "order" && queue.toOrder.length > 0 && (
            <ExportStock label="Export all" input={{ sheet: "toOrder" }} name={`To order ${queue.today}`} />
          )}
          {list === "awaited" && queue.awaited.length > 0 && (
            <ExportStock label="Export all" input={{ sheet: "awaited" }} name={`Awaited ${queue.today}`} />
          )}
          {list === "low" && counts.low > 0 && (
            <ExportStock
              label="Export"
              input={{ sheet: "catalogue", show: "low" }}
              name={`Low stock ${queue.today}`}
            />
          )}
        </div>
      </div>
      <TabsContent
        key={list}
        value={list}
        className="relative flex min-h-0 flex-1 flex-col gap-2.5 md:overflow-y-auto"
      >
        {counts[list] > 0 ? (
          <Rows />
        ) : find.trim() ? (
          <EmptyState icon={SearchX} title={`No match in ${label}`}>
            {withRows && (
              <Button variant="outline" onClick={() => setParams({ list: withRows })}>
                Show {SHOWN[withRows].label}
              </Button>
            )}
            <Button variant="outline" onClick={() => setParams({ find: "" })}>
              Clear the search
            </Button>
          </EmptyState>
        ) : (
          <EmptyState icon={PackageCheck} title={none} text={what} />
        )}
      </TabsContent>
      <p className="text-muted-foreground text-xs max-md:hidden">
        Press / to find. Up and Down move, Left and Right change the list. Space ticks, and Enter does the
        row's first action.
      </p>
    </Tabs>
  );
}

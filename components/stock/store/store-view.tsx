"use client";

import { Package, PackagePlus } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactElement, useState } from "react";
import { keptFresh, useScreenQuery } from "@/components/client/use-screen-query";
import { Combobox } from "@/components/fields/combobox";
import { PartDialog } from "@/components/service/calls/parts/part-dialog";
import type { PartQuestion } from "@/components/service/calls/parts/questions";
import { useScanner } from "@/components/service/calls/parts/scanner";
import { useDeeds } from "@/components/service/calls/parts/use-deeds";
import { PageHeader } from "@/components/shell/page-header";
import { VisitSheet } from "@/components/stock/bag/visit-sheet";
import { EmptyState } from "@/components/table/empty-state";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { Choice } from "@/lib/directory/masters/call-choices";
import type { PartLine } from "@/lib/stock/lines/line";
import type { StoreQueue } from "@/lib/stock/store/queue";
import { countLists, narrowQueue } from "./narrow-queue";
import { OrderDialog } from "./order-dialog";
import { storeParams } from "./params";
import { QueueLists } from "./queue-lists";
import { ReceiveSheet } from "./receive-sheet";
import { type Store, StoreContext } from "./store-context";

const LIVE = keptFresh(15_000);
const PAGE = "flex flex-1 flex-col gap-2.5 p-3 md:min-h-0 md:px-5";

/** A centre that has switched off every part may still have some to take back. */
const hasNotStarted = (queue: StoreQueue): boolean =>
  !queue.keepsStock && Object.values(countLists({ ...queue, unnamed: [] })).every((count) => count === 0);

export function StoreView({ first, engineers }: { first: StoreQueue; engineers: Choice[] }): ReactElement {
  const [params, setParams] = useQueryStates(storeParams);
  const { data: queue = first, error, mutate } = useScreenQuery("viewStore", {}, LIVE);
  const refresh = (): Promise<unknown> => mutate();
  const [question, setQuestion] = useState<PartQuestion | null>(null);
  const [ordering, setOrdering] = useState<PartLine[] | null>(null);
  const [arrived, setArrived] = useState<PartLine[]>([]);
  useScanner();

  const store: Store = {
    ...useDeeds(refresh),
    queue: narrowQueue(queue, params.find),
    ask: setQuestion,
    order: setOrdering,
    meet: (engineer) => setParams({ engineer }),
    receive(from): void {
      setArrived("lines" in from ? from.lines : []);
      setParams({ receive: "1", part: "partId" in from ? from.partId : null });
    },
  };

  if (hasNotStarted(queue))
    return (
      <div className={PAGE}>
        <PageHeader title="Store" />
        <EmptyState
          icon={Package}
          title="No parts yet"
          text="The store follows each part from the engineer's request to the defective's return: what to order, issue and take back. It starts once the catalogue has a part."
        >
          <Button asChild>
            <Link href="/admin/parts">Open the catalogue</Link>
          </Button>
        </EmptyState>
      </div>
    );

  return (
    <StoreContext value={store}>
      <div className={PAGE}>
        <PageHeader
          title="Store"
          description={
            error && (
              <span role="alert" className="text-danger">
                Not up to date. {error.message}
              </span>
            )
          }
        >
          <Combobox
            variant="filter"
            placeholder="Engineer at the counter"
            className="md:h-8"
            options={engineers
              .filter(({ active }) => active)
              .map(({ id, name }) => ({ value: id, label: name }))}
            value={null}
            onChange={(engineer) => setParams({ engineer })}
          />
          <Button onClick={() => store.receive({ lines: [] })}>
            <PackagePlus />
            Receive a delivery
          </Button>
        </PageHeader>
        <QueueLists />
      </div>
      {question && <PartDialog question={question} onChanged={refresh} onClose={() => setQuestion(null)} />}
      {ordering && (
        <OrderDialog
          lines={ordering}
          today={queue.today}
          onChanged={refresh}
          onClose={() => setOrdering(null)}
        />
      )}
      {params.receive && (
        <ReceiveSheet
          arrival={{ lines: arrived, partId: params.part }}
          queue={queue}
          onChanged={refresh}
          onClose={() => {
            setArrived([]);
            setParams({ receive: null, part: null });
          }}
        />
      )}
      {params.engineer && (
        <VisitSheet
          key={params.engineer}
          engineerId={params.engineer}
          returnsFirst={params.list === "back"}
          onClose={() => setParams({ engineer: null })}
        />
      )}
    </StoreContext>
  );
}

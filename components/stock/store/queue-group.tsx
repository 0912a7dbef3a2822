import { type ReactElement, type ReactNode, useState } from "react";
import { withTicks } from "@/components/stock/bag/tick-row";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { QueueRow, type Row, type Tick } from "./queue-row";
import { useStore } from "./store-context";

type QueueGroupProps<Item> = {
  title: string;
  note?: string;
  items: Item[];
  rowOf: (item: Item) => Row;
  /** What is done with the ticked rows. Without it there are no ticks. */
  together?: { label: string; run: (items: Item[]) => void };
  /** The group's other buttons. */
  children?: ReactNode;
};

export function QueueGroup<Item>({
  title,
  note,
  items,
  rowOf,
  together,
  children,
}: QueueGroupProps<Item>): ReactElement {
  const { busy } = useStore();
  const [ticks, setTicks] = useState<Row["id"][]>([]);
  const rows = items.map((item) => ({ item, ...rowOf(item) }));
  const tickable = together ? rows.filter(({ alone }) => !alone) : [];
  const ticked = tickable.filter(({ id }) => ticks.includes(id));
  const actOnAll = (): void => together?.run(ticked.map(({ item }) => item));
  const tickOf = ({ id }: Row): Tick => ({
    on: ticks.includes(id),
    toggle: () => setTicks(withTicks(ticks, [id], !ticks.includes(id))),
    actOnAll,
  });
  return (
    <section aria-label={title} className="rounded-md border bg-card">
      <div className="flex min-h-10 flex-wrap items-center gap-x-3 gap-y-1 rounded-t-md bg-muted px-3 py-1">
        {tickable.length > 0 ? (
          <Checkbox
            aria-label={`Tick all: ${title}`}
            checked={ticked.length === tickable.length}
            onCheckedChange={(on) => setTicks(on ? tickable.map(({ id }) => id) : [])}
          />
        ) : (
          <span className="w-4 max-lg:hidden" />
        )}
        <h2 className="wrap-anywhere font-semibold">{title}</h2>
        <p className="text-muted-foreground tabular-nums">{note ?? items.length}</p>
        <div className="ml-auto flex flex-wrap justify-end gap-1.5">
          {ticked.length > 0 && (
            <Button variant="outline" aria-disabled={busy} onClick={actOnAll}>
              {together?.label} {ticked.length} ticked
            </Button>
          )}
          {children}
        </div>
      </div>
      <ul>
        {rows.map((row) => (
          <QueueRow key={row.id} row={row} tick={tickable.includes(row) ? tickOf(row) : undefined} />
        ))}
      </ul>
    </section>
  );
}

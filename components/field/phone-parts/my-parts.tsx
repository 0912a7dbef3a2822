import type { ReactElement, ReactNode } from "react";
import type { Shown } from "@/components/field/phone-ui/shown";
import { CARD } from "@/components/field/phone-ui/styles";
import { labelOf } from "@/lib/field/job-events/job-event";
import { bagOf, toCollect } from "@/lib/field/phone-parts/with-unsent-parts";
import { describeLine } from "@/lib/stock/lines/line";
import { formatShortDay } from "@/lib/values/day";
import { formatQuantity } from "@/lib/values/quantity";

type Row = { name: string; note: string; figure?: string };

function Rows({ title, rows, children }: { title: string; rows: Row[]; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title} className={`${CARD} flex flex-col gap-1.5 p-3 last:mb-6`}>
      <h2 className="font-bold text-lg">{title}</h2>
      {rows.length === 0 && <p>{children}</p>}
      {rows.map(({ name, note, figure }, index) => (
        <p key={index} className="flex items-baseline justify-between gap-3">
          <span className="wrap-anywhere min-w-0 *:block">
            <span className="font-semibold">{name}</span>{" "}
            <span className="text-[0.875rem] text-muted-foreground">{note}</span>
          </span>{" "}
          {figure && <strong className="shrink-0 font-semibold tabular-nums">{figure}</strong>}
        </p>
      ))}
    </section>
  );
}

export function MyParts({ list, queue }: Pick<Shown, "list" | "queue">): ReactElement {
  const { carried, defectives } = bagOf(list, queue);
  const waiting = toCollect(list, queue).map(({ job, line }) => ({
    name: describeLine(line),
    note: `For ${labelOf(job)}`,
  }));
  const owed = defectives.map(({ name, label, fittedOn }) => ({
    name,
    note: [label, `taken out ${formatShortDay(fittedOn)}`].filter(Boolean).join(" · "),
  }));
  const held = carried.map(({ part: { name, code, unit }, quantity }) => ({
    name,
    note: quantity < 0 ? "You fitted more than the store gave you. Tell the store." : code,
    figure: formatQuantity(quantity, unit),
  }));
  return (
    <>
      <Rows title="Collect from the store" rows={waiting}>
        Nothing waits for you.
      </Rows>
      <Rows title="Old parts to hand in" rows={owed}>
        You owe none.
      </Rows>
      <Rows title="Parts with you" rows={held}>
        You carry none.
      </Rows>
    </>
  );
}

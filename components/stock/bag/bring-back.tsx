import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { toast } from "sonner";
import { takeFromEngineerAction } from "@/components/service/calls/parts/actions";
import { dotted, nameLine, TwoLines } from "@/components/service/calls/parts/line-facts";
import { PartPicker } from "@/components/service/calls/parts/part-picker";
import { Badge } from "@/components/ui/badge";
import { Skeleton } from "@/components/ui/skeleton";
import type { Part } from "@/lib/stock/catalogue/part";
import { callLabel, describeLine, type PartLine } from "@/lib/stock/lines/line";
import { type Carried, isUnused } from "@/lib/stock/store/queue";
import { formatShortDay } from "@/lib/values/day";
import { exact } from "@/lib/values/quantity";
import { CounterSection } from "./counter-section";
import { refuse } from "./items";
import { Shortfalls } from "./shortfalls";
import { SpareRow, spareFault } from "./spare-row";
import { TickRow, withTicks } from "./tick-row";
import { useCounterForm } from "./use-counter-form";
import type { Visit } from "./use-visit";

type Values = { lineIds: number[]; defectiveIds: number[]; spares: Record<string, string> };

const keyOf = ({ part, owner }: Carried): string => `${owner}${part.id}`;

/** What an engineer brings to the store: calls' parts, defectives, and spare stock. */
export function BringBack({ visit }: { visit: Visit }): ReactElement {
  const { engineerId, bag, failure } = visit;
  const { issued = [], defectives = [], carried = [] } = bag ?? {};
  const spare = carried.filter((each) => each.spare > 0);
  const returned = ({ spares }: Pick<Values, "spares">): (Carried & { typed: string })[] =>
    spare
      .map((each) => ({ ...each, typed: spares[keyOf(each)] ?? "" }))
      .filter(({ typed }) => Number(typed) !== 0);

  const form = useCounterForm<Values>(visit, {
    defaultValues: { lineIds: [], defectiveIds: [], spares: {} },
    done: `Taken back from ${bag?.engineer.name}`,
    async save(values, key, stillListed) {
      const wrong = returned(values).find((each) => spareFault(each, each.typed));
      if (wrong) return refuse(`${wrong.part.name}: ${spareFault(wrong, wrong.typed)}`);
      const lineIds = stillListed(values.lineIds, issued);
      const defectiveIds = stillListed(values.defectiveIds, defectives);
      const items = returned(values).map(({ part, owner, typed }) => ({
        partId: part.id,
        owner,
        quantity: Number(typed),
      }));
      if (lineIds.length + defectiveIds.length + items.length === 0)
        return refuse("Tick what he brings back");
      return takeFromEngineerAction({ engineerId, lineIds, defectiveIds, items }, key);
    },
  });
  const [lineIds, defectiveIds, spares] = useWatch({
    control: form.control,
    name: ["lineIds", "defectiveIds", "spares"],
  });

  function tick(name: "lineIds" | "defectiveIds", rows: { id: number }[], on: boolean): void {
    form.change(
      name,
      withTicks(
        form.getValues(name),
        rows.map(({ id }) => id),
        on,
      ),
    );
  }

  /** A scan is a defective, else a call's part, else one from his spare stock. */
  function scanned(part: Part): void {
    const now = form.getValues();
    const defective = defectives.find(
      (each) => each.part.id === part.id && !now.defectiveIds.includes(each.id),
    );
    const lines = issued.filter((each) => each.part?.id === part.id && !now.lineIds.includes(each.id));
    const loose = spare.find(
      (each) => each.part.id === part.id && Number(now.spares[keyOf(each)] ?? 0) < each.spare,
    );
    const line = lines.find(isUnused) ?? (loose ? undefined : lines[0]);
    if (defective) tick("defectiveIds", [defective], true);
    else if (line) tick("lineIds", [line], true);
    else if (loose) {
      const more = Math.min(loose.spare, exact(Number(now.spares[keyOf(loose)] ?? 0) + 1));
      form.change("spares", { ...now.spares, [keyOf(loose)]: String(more) });
    } else toast.warning(`He has no more ${part.name} to bring back`, { position: "top-center" });
  }

  const lineRow = (line: PartLine): ReactElement => (
    <TickRow
      key={line.id}
      label={nameLine(line)}
      checked={lineIds.includes(line.id)}
      onChange={(on) => tick("lineIds", [line], on)}
    >
      <TwoLines note={dotted(line.part?.code, callLabel(line.call), line.call.status)}>
        {describeLine(line)}
      </TwoLines>
      {isUnused(line) ? <Badge tone="warning">Unused</Badge> : <Badge>Still to fit</Badge>}
    </TickRow>
  );

  const unused = issued.filter(isUnused);
  const tickedLines = issued.filter(({ id }) => lineIds.includes(id));
  const tickedDefectives = defectives.filter(({ id }) => defectiveIds.includes(id));
  const owed = unused.length + defectives.length;
  const hasAny = issued.length + defectives.length + spare.length > 0;
  const chosen = tickedLines.length + tickedDefectives.length + returned({ spares }).length;
  return (
    <CounterSection form={form} title="To take back" confirm="Take back" chosen={hasAny ? chosen : null}>
      <div className="px-5 pb-2.5">
        <PartPicker label="Scan what he brings back" onPick={scanned} holdFor={form.holdFor} />
      </div>
      {failure && (
        <p role="alert" className="px-5 pb-2 text-danger">
          {failure}{" "}
          <button type="button" className="link" onClick={visit.refresh}>
            Retry
          </button>
        </p>
      )}
      {!bag && !failure && <Skeleton className="mx-5 h-20" />}
      {bag && owed === 0 && (
        <p className="px-5 pb-2 text-muted-foreground">He owes no unused part and no defective.</p>
      )}
      {owed > 0 && (
        <TickRow
          label="Tick all that he owes"
          className="border-t bg-background font-medium"
          checked={tickedLines.filter(isUnused).length + tickedDefectives.length === owed}
          onChange={(on) => {
            tick("lineIds", unused, on);
            tick("defectiveIds", defectives, on);
          }}
        >
          Tick all that he owes
        </TickRow>
      )}
      {unused.map(lineRow)}
      {defectives.map((defective) => (
        <TickRow
          key={defective.id}
          label={`Defective ${defective.part.name} of ${callLabel(defective.call)}`}
          checked={defectiveIds.includes(defective.id)}
          onChange={(on) => tick("defectiveIds", [defective], on)}
        >
          <TwoLines
            note={dotted(
              defective.part.code,
              callLabel(defective.call),
              `due at ${defective.brand} by ${formatShortDay(defective.dueOn)}`,
            )}
          >
            {defective.part.name}
          </TwoLines>
          <Badge tone="warning">Defective</Badge>
        </TickRow>
      ))}
      <Shortfalls visit={visit} />
      {issued.filter((line) => !isUnused(line)).map(lineRow)}
      {spare.map((each) => (
        <SpareRow
          key={keyOf(each)}
          carried={each}
          typed={spares[keyOf(each)] ?? ""}
          onChange={(typed) => form.change("spares", { ...spares, [keyOf(each)]: typed })}
        />
      ))}
    </CounterSection>
  );
}

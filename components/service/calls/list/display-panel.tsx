import { useRouter } from "next/navigation";
import { type ReactElement, useId } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { SORTS } from "@/lib/service/calls/sorts";
import { type ColumnKey, tidyColumns } from "@/lib/service/list-views/columns";
import { rememberColumnsAction } from "./actions";
import { OFFERED } from "./columns";
import { useCallList } from "./list-context";
import { describeSort } from "./sort-labels";

export function DisplayPanel(): ReactElement {
  return (
    <div className="grid w-72 gap-3">
      <SortChoice />
      <ColumnChoice />
    </div>
  );
}

function SortChoice(): ReactElement {
  const { state, setFilter } = useCallList();
  return (
    <label className="grid gap-1.5 font-medium">
      Sort all results by
      <select
        className="control h-11 font-normal md:h-8"
        value={state.sort ?? ""}
        onChange={(event) => setFilter({ sort: SORTS.find((sort) => sort === event.target.value) ?? null })}
      >
        <option value="">The usual order</option>
        {SORTS.map((sort) => (
          <option key={sort} value={sort}>
            {describeSort(sort)}
          </option>
        ))}
      </select>
    </label>
  );
}

function ColumnChoice(): ReactElement {
  const { desk, state, columns, setUsualColumns, setAddressColumns } = useCallList();
  const router = useRouter();
  const id = useId();
  const { chosen, needed } = columns;
  const ofView = state.columns !== null;

  async function remember(next: ColumnKey[] | null): Promise<void> {
    setUsualColumns(next);
    if (ofView || state.moreColumns) await setAddressColumns(null);
    const outcome = await send(() => rememberColumnsAction(next));
    // The Visit column is read only when it shows, and Back must not bring the former choice.
    if (outcome.ok) router.refresh();
    else toast.error(`The columns were not remembered. ${outcome.problem.message}`, { id });
  }

  function toggle(key: ColumnKey): void {
    const next = tidyColumns(
      chosen.includes(key) ? chosen.filter((other) => other !== key) : [...chosen, key],
    );
    void (ofView ? setAddressColumns(next) : remember(next));
  }

  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-medium">Columns</legend>
      <div className="grid grid-cols-2 gap-x-3">
        {Object.entries(OFFERED[desk.role]).map(([name, { header }]) => {
          const key = name as ColumnKey;
          const fixed = key === "customer" || needed.includes(key);
          return (
            <label
              key={key}
              htmlFor={id + key}
              title={needed.includes(key) ? "Shown while you filter or sort by it" : undefined}
              className="flex h-11 items-center gap-2 md:h-7"
            >
              <Checkbox
                id={id + key}
                checked={fixed || chosen.includes(key)}
                disabled={fixed}
                onCheckedChange={() => toggle(key)}
              />
              {header}
            </label>
          );
        })}
      </div>
      <p className="mt-2 border-t pt-2 text-muted-foreground text-xs">
        {ofView
          ? "These came with a view or a link. Your usual columns are kept."
          : "Remembered for you, in any browser."}
      </p>
      <div className="mt-2 flex gap-2">
        <Button variant="outline" size="sm" onClick={() => remember(null)}>
          Reset columns
        </Button>
        {ofView && (
          <Button variant="outline" size="sm" onClick={() => remember(chosen)}>
            Make them usual
          </Button>
        )}
      </div>
    </fieldset>
  );
}

import { createContext, type ReactElement, type ReactNode, use, useState } from "react";
import { Checkbox } from "@/components/ui/checkbox";
import type { Statement, StatementRow } from "@/lib/money/statements/statement";

type Chosen = ReadonlySet<number>;

const NONE: Chosen = new Set();
const ChosenContext = createContext<[Chosen, (chosen: Chosen) => void]>([NONE, () => undefined]);

export const useChosenCalls = (): [Chosen, (chosen: Chosen) => void] => use(ChosenContext);

/** Ticks survive paging, and end with the engineer or period that they were made in. */
export function ChosenCalls({
  statement,
  children,
}: {
  statement: Statement;
  children: ReactNode;
}): ReactElement {
  const scope = JSON.stringify(statement.filter);
  const [state, setState] = useState({ scope, chosen: NONE });
  if (state.scope !== scope) setState({ scope, chosen: NONE });
  return (
    <ChosenContext value={[state.chosen, (chosen) => setState({ scope, chosen })]}>{children}</ChosenContext>
  );
}

export function isUnpaid(row: StatementRow): boolean {
  return row.unpaid !== null;
}

export function Tick({ label, rows }: { label: string; rows: StatementRow[] }): ReactElement | null {
  const [chosen, choose] = useChosenCalls();
  const unpaid = rows.filter(isUnpaid);
  if (unpaid.length === 0) return null;
  const checked = unpaid.every(({ id }) => chosen.has(id));
  function toggle(): void {
    const next = new Set(chosen);
    for (const { id } of unpaid) {
      if (checked) next.delete(id);
      else next.add(id);
    }
    choose(next);
  }
  return <Checkbox data-selects-row aria-label={label} checked={checked} onCheckedChange={toggle} />;
}

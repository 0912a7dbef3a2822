import type { ReactElement } from "react";
import type { Day } from "@/lib/values/day";
import { Combobox } from "./combobox";
import { monthOptions } from "./month-options";

type Props = { today: Day; month: string; onChange: (month: string | null) => void };

export function MonthFilter({ today, month, onChange }: Props): ReactElement {
  return (
    <Combobox
      variant="filter"
      placeholder="Month"
      options={monthOptions(today, month)}
      value={month}
      onChange={onChange}
    />
  );
}

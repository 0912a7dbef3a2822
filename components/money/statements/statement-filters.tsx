import type { ReactElement } from "react";
import { Combobox } from "@/components/fields/combobox";
import type { ComboboxOption } from "@/components/fields/combobox-options";
import { DateRangePicker } from "@/components/fields/date-range-picker";
import { Link } from "@/components/ui/link";
import type { Choice } from "@/lib/directory/masters/call-choices";
import type { Statement } from "@/lib/money/statements/statement";
import { addDays, type Day } from "@/lib/values/day";
import type { readStatementParams } from "./statement-params";

type Params = Partial<Awaited<ReturnType<typeof readStatementParams>>>;
type Props = { statement: Statement; subjects: Choice[]; today: Day; onChange: (params: Params) => void };

const MONTHS_OFFERED = 72;
const monthName = new Intl.DateTimeFormat("en-IN", { month: "long", year: "numeric", timeZone: "UTC" });

/** 2026-04, 04/2026 and 4/2026. */
function typedForms(month: string): string[] {
  const [year, number] = month.split("-");
  return [month, `${number}/${year}`, `${Number(number)}/${year}`];
}

function monthOptions(today: Day, chosen: string): ComboboxOption<string>[] {
  const months = new Set([chosen]);
  for (let day = today; months.size < MONTHS_OFFERED; day = addDays(`${day.slice(0, 7)}-01`, -1)) {
    months.add(day.slice(0, 7));
  }
  return [...months]
    .sort()
    .reverse()
    .map((value) => ({
      value,
      label: monthName.format(new Date(`${value}-01`)),
      aliases: typedForms(value),
    }));
}

export function StatementFilters({ statement, subjects, today, onChange }: Props): ReactElement {
  const { kind, subject, period } = statement;
  const month = period.from.slice(0, 7);
  return (
    <div className="flex flex-wrap items-center gap-2 print:hidden">
      <Combobox
        variant="filter"
        clearable
        placeholder={kind === "brand" ? "Brand" : "Engineer"}
        options={subjects.map(({ id, name, active }) => ({
          value: id,
          label: name,
          hint: active ? undefined : "Disabled",
        }))}
        value={subject?.id ?? null}
        onChange={(id) => onChange(kind === "brand" ? { brandId: id } : { engineerId: id })}
      />
      {kind === "brand" ? (
        <>
          <Combobox
            variant="filter"
            placeholder="Month"
            options={monthOptions(today, month)}
            value={month}
            onChange={(chosen) => onChange({ month: chosen })}
          />
          <p className="text-muted-foreground">
            Only calls whose{" "}
            <Link href="/admin/add-and-manage-warranty" className="underline">
              warranty type
            </Link>{" "}
            is marked Brand pays.
          </p>
        </>
      ) : (
        <>
          <DateRangePicker
            label="GD Date"
            {...period}
            today={today}
            onChange={(range) => onChange(range ?? { from: null, to: null })}
          />
          <p className="text-muted-foreground">
            A commission is paid once its call has a Commission Date. A later raise is unpaid.
          </p>
        </>
      )}
    </div>
  );
}

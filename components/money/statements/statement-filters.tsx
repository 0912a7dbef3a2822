import type { ReactElement } from "react";
import { useDesk } from "@/components/client/desk-context";
import { Combobox } from "@/components/fields/combobox";
import { DateRangePicker } from "@/components/fields/date-range-picker";
import { MonthFilter } from "@/components/fields/month-filter";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { Choice } from "@/lib/directory/masters/call-choices";
import type { Statement } from "@/lib/money/statements/statement";
import { addDays, type Day } from "@/lib/values/day";
import { type DayRange, monthOf } from "@/lib/values/day-range";
import type { readStatementParams } from "./statement-params";

type Params = Partial<Awaited<ReturnType<typeof readStatementParams>>>;
type Props = { statement: Statement; subjects: Choice[]; today: Day; onChange: (params: Params) => void };

type SubjectProps = {
  label: string;
  subjects: Choice[];
  value?: number;
  onChange: (id: number | null) => void;
};

export function SubjectFilter({ label, subjects, value, onChange }: SubjectProps): ReactElement {
  return (
    <Combobox
      variant="filter"
      clearable
      placeholder={label}
      options={subjects.map(({ id, name, active }) => ({
        value: id,
        label: name,
        hint: active ? undefined : "Disabled",
      }))}
      value={value ?? null}
      onChange={onChange}
    />
  );
}

const lastMonthOf = (today: Day): DayRange => monthOf(addDays(monthOf(today).from, -1));

/** A month is settled in the next one, so that is one click away. */
function LastMonth({
  period,
  today,
  onClick,
}: {
  period: DayRange;
  today: Day;
  onClick: (month: DayRange) => void;
}): ReactElement {
  const month = lastMonthOf(today);
  const isShown = period.from === month.from && period.to === month.to;
  return (
    <Button variant="outline" size="sm" onClick={() => onClick(isShown ? monthOf(today) : month)}>
      {isShown ? "This month" : "Last month"}
    </Button>
  );
}

export function PeriodFilter({
  period,
  today,
  onChange,
}: { period: DayRange } & Pick<Props, "today" | "onChange">): ReactElement {
  return (
    <>
      <DateRangePicker
        label="GD Date"
        {...period}
        today={today}
        onChange={(range) => onChange(range ?? { from: null, to: null })}
      />
      <LastMonth period={period} today={today} onClick={onChange} />
    </>
  );
}

export function StatementFilters({ statement, subjects, today, onChange }: Props): ReactElement {
  const { role } = useDesk();
  const { kind, subject, period } = statement;
  const month = period.from.slice(0, 7);
  return (
    <div className="flex flex-wrap items-center gap-2 print:hidden">
      <SubjectFilter
        label={kind === "brand" ? "Brand" : "Engineer"}
        subjects={subjects}
        value={subject?.id}
        onChange={(id) => onChange(kind === "brand" ? { brandId: id } : { engineerId: id })}
      />
      {kind === "brand" ? (
        <>
          <MonthFilter today={today} month={month} onChange={(chosen) => onChange({ month: chosen })} />
          <LastMonth
            period={period}
            today={today}
            onClick={({ from }) => onChange({ month: from.slice(0, 7) })}
          />
          <p className="text-muted-foreground">
            Only calls whose{" "}
            {role === "admin" ? (
              <Link href="/admin/add-and-manage-warranty" className="underline">
                warranty type
              </Link>
            ) : (
              "warranty type"
            )}{" "}
            is marked Brand pays.
          </p>
        </>
      ) : (
        <PeriodFilter {...{ period, today, onChange }} />
      )}
      {subject && (
        <p className="text-muted-foreground">
          Type over an amount to change it.
          <span className="max-md:hidden"> Enter saves, and Esc puts it back.</span>
        </p>
      )}
    </div>
  );
}

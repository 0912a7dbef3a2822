import { type ReactElement, type ReactNode, useId } from "react";
import { Combobox } from "@/components/fields/combobox";
import { Checkbox } from "@/components/ui/checkbox";
import { OUTCOME_OPTIONS } from "@/lib/directory/masters/outcome";
import type { Mode } from "@/lib/transfer/imports/choices";
import type { ImportReport, StatusAnswer } from "@/lib/transfer/imports/report";
import { outcomesFrom } from "@/lib/transfer/imports/status-answers";
import { countOf } from "@/lib/values/text";
import { NewMasters } from "../facts";
import type { Drafting } from "../use-draft";

type PickerProps<Value> = {
  label: string;
  options: { value: Value; label: string }[];
  value: Value | null;
  onChange: (value: Value) => void;
};

function Picker<Value extends string>({ label, onChange, ...select }: PickerProps<Value>): ReactElement {
  const id = useId();
  return (
    <div className="grid grid-cols-[5.5rem_minmax(0,1fr)] items-center gap-2 md:grid-cols-[auto_15rem]">
      <label htmlFor={id} className="wrap-anywhere text-muted-foreground">
        {label}
      </label>
      <Combobox id={id} {...select} onChange={(value) => value && onChange(value)} />
    </div>
  );
}

function Tick({
  checked,
  onChange,
  children,
}: {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}): ReactElement {
  const id = useId();
  return (
    <div className="flex min-h-11 items-center gap-2 md:min-h-7">
      <Checkbox id={id} checked={checked} onCheckedChange={(state) => onChange(state === true)} />
      <label htmlFor={id} className="wrap-anywhere">
        {children}
      </label>
    </div>
  );
}

export type ModeProps = { mode: Mode; onMode: (mode: Mode) => void };

export function ReadingOptions({ drafting, mode, onMode }: ModeProps & { drafting: Drafting }): ReactElement {
  const { sheets, plan } = drafting.draft;
  return (
    <div className="flex gap-x-6 gap-y-2 max-md:flex-col md:flex-wrap">
      {sheets.length > 1 && (
        <Picker
          label="Sheet"
          options={sheets.map((sheet) => ({ value: sheet, label: sheet }))}
          value={plan.sheet}
          onChange={drafting.pickSheet}
        />
      )}
      <Picker
        label="Known calls"
        options={[
          { value: "skip", label: "Skip them" },
          { value: "update", label: "Update them" },
        ]}
        value={mode.update ? "update" : "skip"}
        onChange={(picked) => onMode({ update: picked === "update", reopen: false, overwrite: false })}
      />
      <Picker
        label="Date order"
        options={[
          { value: "dayFirst", label: "Day first (03/04 is 3 April)" },
          { value: "monthFirst", label: "Month first (03/04 is 4 March)" },
        ]}
        value={plan.dateOrder}
        onChange={drafting.pickDateOrder}
      />
    </div>
  );
}

/** Offered only when the file would undo newer work. */
export function Overrides({
  mode,
  onMode,
  report,
}: ModeProps & { report: ImportReport }): ReactElement | null {
  const { closed, edited } = report.changeCounts;
  const offerReopen = mode.reopen || closed > 0;
  const offerOverwrite = mode.overwrite || edited > 0;
  if (!mode.update || !(offerReopen || offerOverwrite)) return null;
  return (
    <div className="rounded-md border px-3 py-2">
      <p className="text-muted-foreground">
        The file may be behind your own work, which is kept unless you tick.
      </p>
      {offerReopen && (
        <Tick checked={mode.reopen} onChange={(reopen) => onMode({ ...mode, reopen })}>
          Reopen {closed > 0 ? countOf(closed, "closed call") : "closed calls"}
        </Tick>
      )}
      {offerOverwrite && (
        <Tick checked={mode.overwrite} onChange={(overwrite) => onMode({ ...mode, overwrite })}>
          Replace {edited > 0 ? countOf(edited, "field") : "fields"} that staff have edited
        </Tick>
      )}
    </div>
  );
}

export type ClosesProps = { closes: StatusAnswer[]; onCloses: (closes: StatusAnswer[]) => void };

const MOST_STATUSES_ASKED = 100;

export function MastersToCreate({
  report,
  closes,
  onCloses,
}: ClosesProps & { report: ImportReport }): ReactElement | null {
  const { createdMasters } = report;
  const outcomeOf = outcomesFrom(closes);
  // An answer can hold a status's only change back, and must stay on screen to be taken back.
  const statuses = [...new Set([...createdMasters.jobStatus, ...closes.map(({ name }) => name)])].sort();
  if (statuses.length === 0 && Object.values(createdMasters).every((names) => names.length === 0))
    return null;
  return (
    <div className="space-y-1 rounded-md border px-3 py-2">
      <NewMasters report={report} />
      {statuses.length > 0 && (
        <fieldset className="flex gap-x-6 gap-y-2 pb-1 max-md:flex-col md:flex-wrap">
          <legend className="mb-1 text-muted-foreground">
            Does each new status leave its calls open, finished or cancelled?
          </legend>
          {statuses.slice(0, MOST_STATUSES_ASKED).map((name) => (
            <Picker
              key={name}
              label={name}
              options={OUTCOME_OPTIONS}
              value={outcomeOf(name)}
              onChange={(outcome) =>
                onCloses([...closes.filter((answer) => answer.name !== name), { name, outcome }])
              }
            />
          ))}
        </fieldset>
      )}
    </div>
  );
}

import type { ReactElement } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Combobox } from "@/components/fields/combobox";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/utils";
import { ALL_FIELDS, CALL_FIELDS, fieldInfo } from "@/lib/service/calls/fields";
import { FILL_IN_FIELDS, withFillIn, withMatch } from "@/lib/transfer/imports/choices";
import { Fold } from "../section";
import type { Drafting } from "../use-draft";
import { namedColumns, useLockedKeys } from "./columns";

type FillInProps = {
  field: (typeof FILL_IN_FIELDS)[number];
  value: string | null;
  onChange: (name: string | null) => void;
};

export function FillInPicker({ field, value, onChange }: FillInProps): ReactElement {
  const { data: ours } = useScreenQuery("listOurValues", {});
  const { label, master } = CALL_FIELDS[field];
  const names = ours?.[master].filter(({ active }) => active).map(({ name }) => name) ?? [];
  return (
    <Combobox
      aria-label={`${label} for every new call`}
      placeholder="Or give one value"
      options={[...new Set([...names, ...(value ? [value] : [])])].map((name) => ({
        value: name,
        label: name,
      }))}
      value={value}
      onChange={onChange}
      onCreate={onChange}
    />
  );
}

/** The call number and the required fields that no column fills. Each takes a column, or a master one value instead. */
export function AbsentFields({
  drafting: { draft, source, revise },
}: {
  drafting: Drafting;
}): ReactElement | null {
  const { plan, missing, examples } = draft;
  const locked = useLockedKeys(plan.columns);
  const lacksNumber = !plan.columns.some(({ field }) => field === "callNumber");
  const absent = ALL_FIELDS.filter(
    (field) => missing.includes(field) || plan.fillIns[field] || (field === "callNumber" && lacksNumber),
  );
  if (absent.length === 0) return null;
  const columnOptions = namedColumns(plan.columns)
    .filter(({ key }) => !locked.includes(key))
    .sort((a, b) => Number(a.field !== null) - Number(b.field !== null))
    .map(({ key, heading, index }) => ({
      value: key,
      label: examples[index] ? `${heading} (${examples[index]})` : heading,
    }));

  const pickers = absent.map((field) => {
    const fillable = FILL_IN_FIELDS.find((other) => other === field);
    const { label } = fieldInfo(field);
    return (
      <div
        key={field}
        className="grid grid-cols-2 items-center gap-x-2 gap-y-1 md:grid-cols-[9rem_15rem_15rem]"
      >
        <span className="max-md:col-span-2">{label}</span>
        <Combobox
          aria-label={`Column for ${label}`}
          placeholder="Pick a column"
          options={columnOptions}
          value={null}
          onChange={(key) => key && revise((choices) => withMatch(choices, key, field))}
        />
        {fillable && (
          <FillInPicker
            field={fillable}
            value={plan.fillIns[field] ?? null}
            onChange={(name) => revise((choices) => withFillIn(choices, field, name))}
          />
        )}
        {field === "callNumber" && missing.includes(field) && (
          <Button variant="outline" onClick={() => revise((choices) => ({ ...choices, noCallNumber: true }))}>
            The file has none
          </Button>
        )}
        {field === "callNumber" && (
          <p className="col-span-full text-muted-foreground text-xs">
            Without it, duplicates are found by mobile, date and product, and no call is updated.
          </p>
        )}
      </div>
    );
  });
  if (source && missing.length === 0 && !lacksNumber) {
    return (
      <Fold
        title="Given to every new call"
        note={absent.map((field) => plan.fillIns[field]).join(", ")}
        folded
      >
        <div className="space-y-2 rounded-md border p-3">{pickers}</div>
      </Fold>
    );
  }
  return (
    <div
      className={cn(
        "space-y-2 rounded-md border p-3",
        missing.length > 0 && "border-warning/40 bg-warning-tint",
      )}
    >
      <h3 className="font-medium">
        {missing.length > 0 ? "Where are these in the file?" : "Not in the file"}
      </h3>
      {pickers}
    </div>
  );
}

import type { ReactElement } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Combobox } from "@/components/fields/combobox";
import { cn } from "@/components/ui/utils";
import { ALL_FIELDS, CALL_FIELDS, fieldInfo } from "@/lib/service/calls/fields";
import { type Choices, columnKeys, FILL_IN_FIELDS, REASON_HEADING } from "@/lib/transfer/imports/choices";
import { COLUMN_FIELDS, type ColumnField, columnInfo } from "@/lib/transfer/imports/reader/column-fields";
import type { Plan } from "@/lib/transfer/imports/reader/plan";
import { Fold } from "../section";
import type { Drafting } from "../use-draft";

const IGNORE = "ignore";
const FIELD_OPTIONS: { value: ColumnField | typeof IGNORE; label: string }[] = [
  { value: IGNORE, label: "Ignore" },
  ...COLUMN_FIELDS.map((field) => ({ value: field, label: columnInfo(field).label })),
];

function namedColumns({
  columns,
}: Plan): { key: string; heading: string; field: ColumnField | null; index: number }[] {
  const keys = columnKeys(columns);
  return columns
    .map((column, index) => ({ ...column, index, key: keys[index] ?? "" }))
    .filter(({ heading }) => heading && !heading.startsWith(REASON_HEADING));
}

function withFillIn(choices: Choices, field: ColumnField | null, value: string | null): Choices {
  const others = Object.entries(choices.fillIns ?? {}).filter(([other]) => other !== field);
  return { ...choices, fillIns: Object.fromEntries(value ? [...others, [field, value]] : others) };
}

/** The field leaves any column or fill-in value that it had. */
function withMatch(choices: Choices, key: string, field: ColumnField | null): Choices {
  const others = Object.entries(choices.matches ?? {}).map(([other, had]) => [
    other,
    had === field ? null : had,
  ]);
  return { ...withFillIn(choices, field, null), matches: { ...Object.fromEntries(others), [key]: field } };
}

export function ColumnMatches({ drafting: { draft, revise } }: { drafting: Drafting }): ReactElement {
  const columns = namedColumns(draft.plan);
  const ignored = columns.filter(({ field }) => !field).map(({ heading }) => heading);
  const notes = [
    ignored.length > 0 && `Ignored: ${ignored.join(", ")}.`,
    !columns.some(({ field }) => field === "callNumber") &&
      "With no Call Number column, duplicates are found by mobile, date and product, and no call is updated.",
  ];
  return (
    <Fold
      title={
        <>
          Columns{" "}
          <span className="text-muted-foreground tabular-nums">
            ({columns.length - ignored.length} of {columns.length} matched)
          </span>
        </>
      }
      note={notes.filter(Boolean).join(" ")}
      folded={draft.missing.length === 0}
    >
      <ul className="grid gap-x-8 gap-y-2 rounded-md border p-3 md:grid-cols-2">
        {columns.map(({ key, heading, field, index }) => (
          <li key={key} className="grid grid-cols-2 items-center gap-3">
            <div>
              <div className="truncate">{heading}</div>
              <div className="truncate text-muted-foreground text-xs">{draft.examples[index] || "Empty"}</div>
            </div>
            <Combobox
              aria-label={`Field for ${heading}`}
              options={FIELD_OPTIONS}
              value={field ?? IGNORE}
              className={cn(!field && "text-muted-foreground")}
              onChange={(picked) =>
                revise((choices) => withMatch(choices, key, picked === IGNORE ? null : picked))
              }
            />
          </li>
        ))}
      </ul>
    </Fold>
  );
}

/** The required fields that no column fills. Each takes a column, and a master may take one value instead. */
export function AbsentFields({ drafting: { draft, revise } }: { drafting: Drafting }): ReactElement | null {
  const { plan, missing, examples } = draft;
  const absent = ALL_FIELDS.filter((field) => missing.includes(field) || plan.fillIns[field]);
  const { data: masters } = useScreenQuery("listCallChoices", absent.length > 0 ? {} : null);
  if (absent.length === 0) return null;
  const columnOptions = namedColumns(plan)
    .sort((a, b) => Number(a.field !== null) - Number(b.field !== null))
    .map(({ key, heading, index }) => ({
      value: key,
      label: examples[index] ? `${heading} (${examples[index]})` : heading,
    }));

  function valuePicker(field: (typeof FILL_IN_FIELDS)[number]): ReactElement {
    const { label, master } = CALL_FIELDS[field];
    const value = plan.fillIns[field] ?? null;
    const names = masters?.[master].filter(({ active }) => active).map(({ name }) => name) ?? [];
    const fill = (name: string | null): void => revise((choices) => withFillIn(choices, field, name));
    return (
      <Combobox
        aria-label={`${label} for every new call`}
        placeholder="Or give one value"
        options={[...new Set([...names, ...(value ? [value] : [])])].map((name) => ({
          value: name,
          label: name,
        }))}
        value={value}
        onChange={fill}
        onCreate={fill}
      />
    );
  }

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
        {fillable && valuePicker(fillable)}
      </div>
    );
  });
  if (missing.length === 0) {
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
    <div className="space-y-2 rounded-md border border-warning/40 bg-warning-tint p-3">
      <h3 className="font-medium">Where are these in the file?</h3>
      {pickers}
    </div>
  );
}

import type { ReactElement } from "react";
import { useDesk } from "@/components/client/desk-context";
import { Combobox } from "@/components/fields/combobox";
import { cn } from "@/components/ui/utils";
import { hasDuty } from "@/lib/platform/access/duties";
import { columnKeys, REASON_HEADING, withMatch } from "@/lib/transfer/imports/choices";
import { fillsPartTwo, withoutPartTwo } from "@/lib/transfer/imports/part-two";
import { COLUMN_FIELDS, type ColumnField, columnInfo } from "@/lib/transfer/imports/reader/column-fields";
import type { Column } from "@/lib/transfer/imports/reader/plan";
import { partTwoKeys } from "@/lib/transfer/imports/sources/part-two-columns";
import { Fold } from "../section";
import type { Drafting } from "../use-draft";

const IGNORE = "ignore";
const FIELD_OPTIONS: { value: ColumnField | typeof IGNORE; label: string }[] = [
  { value: IGNORE, label: "Ignore" },
  ...COLUMN_FIELDS.map((field) => ({ value: field, label: columnInfo(field).label })),
];

type NamedColumn = Column & { key: string; index: number };

export function namedColumns(columns: Column[]): NamedColumn[] {
  const keys = columnKeys(columns);
  return columns
    .map((column, index) => ({ ...column, index, key: keys[index] ?? "" }))
    .filter(({ heading }) => heading && !heading.startsWith(REASON_HEADING));
}

/** The keys of the columns whose cells this user is not shown, and whose fields he cannot choose. */
export function useLockedKeys(columns: Column[]): string[] {
  return hasDuty(useDesk(), "accounts") ? [] : partTwoKeys({ columns });
}

type ColumnListProps = {
  columns: Column[];
  examples?: string[];
  className?: string;
  onMatch: (key: string, field: ColumnField | null) => void;
};

export function ColumnList({ columns, examples, className, onMatch }: ColumnListProps): ReactElement {
  const locked = useLockedKeys(columns);
  const options = hasDuty(useDesk(), "accounts")
    ? FIELD_OPTIONS
    : FIELD_OPTIONS.filter(({ value }) => value === IGNORE || !fillsPartTwo(value));
  return (
    <ul className={cn("grid gap-x-8 gap-y-2", className)}>
      {namedColumns(columns).map(({ key, heading, field, index }) => (
        <li key={key} className="grid grid-cols-2 items-center gap-3">
          <div>
            <div className="truncate">{heading}</div>
            {examples && !locked.includes(key) && (
              <div className="truncate text-muted-foreground text-xs">{examples[index] || "Empty"}</div>
            )}
          </div>
          {locked.includes(key) ? (
            <span className="text-muted-foreground">Only accounts can choose</span>
          ) : (
            <Combobox
              aria-label={`Field for ${heading}`}
              options={options}
              value={field ?? IGNORE}
              className={cn(!field && "text-muted-foreground")}
              onChange={(picked) => onMatch(key, picked === IGNORE ? null : picked)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

/** In quotes, since a heading such as "Sr. No." would run into the sentence around it. */
const quoted = (columns: Column[]): string => columns.map(({ heading }) => `“${heading}”`).join(", ");

/** What the source's last file had that this one lacks, and the reverse. */
export function changedColumns({ draft, source }: Drafting): string[] {
  if (!source) return [];
  const [now, before] = [namedColumns(draft.plan.columns), namedColumns(source.columns)];
  const only = (word: string, these: NamedColumn[], those: NamedColumn[]): string[] => {
    const headings = these.filter(({ key }) => !those.some((other) => other.key === key));
    return headings.length > 0 ? [`${word}: ${quoted(headings)}.`] : [];
  };
  return [...only("New since the last file", now, before), ...only("No longer there", before, now)];
}

export function ColumnMatches({ drafting }: { drafting: Drafting }): ReactElement {
  const { draft, revise } = drafting;
  const plan = hasDuty(useDesk(), "accounts") ? draft.plan : withoutPartTwo(draft.plan);
  const columns = namedColumns(plan.columns);
  const number = columns.find(({ field }) => field === "callNumber");
  const ignored = columns.filter(({ field }) => !field);
  const notes = [
    number && `The call number is in ${quoted([number])}.`,
    ...changedColumns(drafting),
    ignored.length > 0 && `Ignored: ${quoted(ignored)}.`,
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
      <ColumnList
        columns={draft.plan.columns}
        examples={draft.examples}
        className="rounded-md border p-3 md:grid-cols-2"
        onMatch={(key, field) => revise((choices) => withMatch(choices, key, field))}
      />
    </Fold>
  );
}

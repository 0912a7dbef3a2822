import type { ReactElement } from "react";
import { Combobox } from "@/components/fields/combobox";
import { cn } from "@/components/ui/utils";
import { columnKeys, REASON_HEADING, withMatch } from "@/lib/transfer/imports/choices";
import { COLUMN_FIELDS, type ColumnField, columnInfo } from "@/lib/transfer/imports/reader/column-fields";
import type { Column } from "@/lib/transfer/imports/reader/plan";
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

type ColumnListProps = {
  columns: Column[];
  examples?: string[];
  className?: string;
  onMatch: (key: string, field: ColumnField | null) => void;
};

export function ColumnList({ columns, examples, className, onMatch }: ColumnListProps): ReactElement {
  return (
    <ul className={cn("grid gap-x-8 gap-y-2", className)}>
      {namedColumns(columns).map(({ key, heading, field, index }) => (
        <li key={key} className="grid grid-cols-2 items-center gap-3">
          <div>
            <div className="truncate">{heading}</div>
            {examples && (
              <div className="truncate text-muted-foreground text-xs">{examples[index] || "Empty"}</div>
            )}
          </div>
          <Combobox
            aria-label={`Field for ${heading}`}
            options={FIELD_OPTIONS}
            value={field ?? IGNORE}
            className={cn(!field && "text-muted-foreground")}
            onChange={(picked) => onMatch(key, picked === IGNORE ? null : picked)}
          />
        </li>
      ))}
    </ul>
  );
}

/** What the source's last file had that this one lacks, and the reverse. */
export function changedColumns({ draft, source }: Drafting): string[] {
  if (!source) return [];
  const [now, before] = [namedColumns(draft.plan.columns), namedColumns(source.columns)];
  const only = (word: string, these: NamedColumn[], those: NamedColumn[]): string[] => {
    const headings = these.filter(({ key }) => !those.some((other) => other.key === key));
    return headings.length > 0 ? [`${word}: ${headings.map(({ heading }) => heading).join(", ")}.`] : [];
  };
  return [...only("New since the last file", now, before), ...only("No longer there", before, now)];
}

export function ColumnMatches({ drafting }: { drafting: Drafting }): ReactElement {
  const { draft, revise } = drafting;
  const columns = namedColumns(draft.plan.columns);
  const number = columns.find(({ field }) => field === "callNumber");
  const ignored = columns.filter(({ field }) => !field).map(({ heading }) => heading);
  const notes = [
    number && `The call number is in ${number.heading}.`,
    ...changedColumns(drafting),
    ignored.length > 0 && `Ignored: ${ignored.join(", ")}.`,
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

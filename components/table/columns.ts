import {
  type ColumnDef,
  createSortedRowModel,
  metaHelper,
  type RowData,
  rowSortingFeature,
  tableFeatures,
} from "@tanstack/react-table";

export type ColumnLook = {
  /** Stays in view while the table scrolls sideways. */
  pinned?: "left" | "right";
  /** For the header and the cells, on wide screens. */
  className?: string;
  /** Its place on a phone's card: the heading, the top corner, the foot, or left out. Otherwise it is a labelled line. */
  card?: "title" | "corner" | "foot" | "hidden";
};

export const features = tableFeatures({
  rowSortingFeature,
  sortedRowModel: createSortedRowModel(),
  columnMeta: metaHelper<ColumnLook>(),
});

export type Column<Row extends RowData> = ColumnDef<typeof features, Row>;

const collator = new Intl.Collator("en-IN", { sensitivity: "base", numeric: true });

/** Makes a column sort the page shown by this text, empty values last. */
export function sortedBy<Row extends RowData>(text: (row: Row) => string | null) {
  return {
    accessorFn: (row: Row): string | undefined => text(row) ?? undefined,
    sortFn: (a: { original: Row }, b: { original: Row }): number =>
      collator.compare(text(a.original) ?? "", text(b.original) ?? ""),
    sortUndefined: "last" as const,
  };
}

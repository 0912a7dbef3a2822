"use client";

import { Images, SearchX } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactElement, useMemo, useTransition } from "react";
import { DateRangePicker, describeRange } from "@/components/fields/date-range-picker";
import type { Column } from "@/components/table/columns";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { type Chip, FilterChips } from "@/components/table/filter-chips";
import { Pagination } from "@/components/table/pagination";
import { SearchBox } from "@/components/table/search-box";
import { Badge } from "@/components/ui/badge";
import { type Banner, bannerImagePath } from "@/lib/care/banners/banner";
import type { BannerPage } from "@/lib/care/banners/banners";
import { type Day, dayIn, formatDay } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import { BannerActions } from "./banner-actions";
import { BannerImage } from "./banner-image";
import { listParams } from "./list-params";

function columnsIn(timeZone: string): Column<Banner>[] {
  return [
    {
      header: "Name",
      meta: { card: "title" },
      cell: ({ row }) => <span className="block truncate font-medium md:max-w-80">{row.original.name}</span>,
    },
    {
      header: "Active Status",
      cell: ({ row }) =>
        row.original.active ? <Badge tone="success">Active</Badge> : <Badge>Deactive</Badge>,
    },
    {
      header: "Image",
      cell: ({ row }) => (
        <a href={bannerImagePath(row.original)} target="_blank" rel="noopener" className="my-1 block w-24">
          <BannerImage
            banner={row.original}
            className="h-12 w-24 rounded-md border bg-muted object-contain"
          />
        </a>
      ),
    },
    { header: "Created At", cell: ({ row }) => formatDay(dayIn(timeZone, new Date(row.original.createdAt))) },
    {
      header: "Action",
      meta: { card: "foot", pinned: "right", className: "md:w-px" },
      cell: ({ row }) => <BannerActions banner={row.original} />,
    },
  ];
}

type Props = BannerPage & { today: Day; timeZone: string };

export function BannerList({ banners, page, pageSize, total, today, timeZone }: Props): ReactElement {
  const [loading, startTransition] = useTransition();
  const [{ name, from, to }, setParams] = useQueryStates(listParams, {
    shallow: false,
    history: "push",
    startTransition,
  });
  const columns = useMemo(() => columnsIn(timeZone), [timeZone]);
  const setName = (text: string): unknown => setParams({ name: text, page: 1 });
  const setRange = (range: DayRange | null): unknown =>
    setParams({ from: null, to: null, ...range, page: 1 });

  const chips: Chip[] = [];
  if (name) chips.push({ label: `Name: ${name}`, remove: () => setName("") });
  if (from || to) chips.push({ label: `Created: ${describeRange(from, to)}`, remove: () => setRange(null) });

  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <SearchBox
          label="Search by name"
          className="flex-1 md:w-72 md:flex-none"
          value={name}
          onSearch={setName}
        />
        <DateRangePicker label="Created Date" {...{ from, to, today }} onChange={setRange} />
        <FilterChips chips={chips} onClear={() => setParams(null)} />
      </div>
      {total > 0 ? (
        <DataTable label="Banners" columns={columns} rows={banners} stale={loading} />
      ) : chips.length > 0 ? (
        <EmptyState icon={SearchX} title="No banner matches" text="Try another name or other dates." />
      ) : (
        <EmptyState icon={Images} title="No banners yet" text="Add one above to show customers an offer." />
      )}
      <Pagination
        page={page}
        pageSize={pageSize}
        total={total}
        onPage={(next) => setParams({ page: next })}
      />
    </>
  );
}

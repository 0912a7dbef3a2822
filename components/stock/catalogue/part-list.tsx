"use client";

import { FileSpreadsheet, Package, Plus, SearchX, Upload } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactElement, useCallback, useMemo, useTransition } from "react";
import { Combobox } from "@/components/fields/combobox";
import { optionsOf } from "@/components/fields/master-options";
import { PageHeader } from "@/components/shell/page-header";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { FilterChips } from "@/components/table/filter-chips";
import { Pagination } from "@/components/table/pagination";
import { usePriceListPicker } from "@/components/transfer/parts/use-price-list-picker";
import { Button } from "@/components/ui/button";
import type { Choice } from "@/lib/directory/masters/call-choices";
import type { PartPage } from "@/lib/stock/catalogue/list-parts";
import type { Part } from "@/lib/stock/catalogue/part";
import { countOf } from "@/lib/values/text";
import { ExportStock } from "./export-stock";
import { listParams, openParams, SHOWN } from "./params";
import { partColumns } from "./part-columns";
import { PartDialog } from "./part-dialog";
import { PartSearch } from "./part-search";
import { PartSheet } from "./part-sheet";
import { useSeesCosts } from "./use-sees-costs";

type Props = { list: PartPage; pageSize: number; brands: Choice[] };

export function PartList({ list, pageSize, brands }: Props): ReactElement {
  const [stale, startTransition] = useTransition();
  const [params, setParams] = useQueryStates(listParams, {
    shallow: false,
    history: "push",
    startTransition,
  });
  const [opened, setOpened] = useQueryStates(openParams, { history: "push" });
  const { search, brandId, show } = params;
  const withCosts = useSeesCosts();
  const priceList = usePriceListPicker(brands, withCosts);
  const open = useCallback(({ id }: Part) => void setOpened({ part: id, before: null }), [setOpened]);
  const columns = useMemo(() => partColumns(withCosts, open), [withCosts, open]);
  const filter = (changes: Parameters<typeof setParams>[0]): void => void setParams({ ...changes, page: 1 });
  const chips = Object.entries({
    search: search && `Search: ${search}`,
    brandId: brandId && `Brand: ${brands.find(({ id }) => id === brandId)?.name ?? "unknown"}`,
    show: show !== "inUse" && SHOWN.find(({ value }) => value === show)?.label,
  }).flatMap(([name, label]) => (label ? { label, remove: () => filter({ [name]: null }) } : []));

  return (
    <div className="flex flex-col gap-3 p-3 md:min-h-0 md:flex-1 md:p-4">
      <PageHeader title="Catalogue" description={list.hasParts && countOf(list.total, "part")}>
        <Button variant="ghost" className="max-md:hidden" onClick={priceList.saveTemplate}>
          <FileSpreadsheet />
          Template
        </Button>
        <Button variant="outline" onClick={priceList.pick}>
          <Upload />
          Import
        </Button>
        {list.total > 0 && (
          <ExportStock label="Export" name="Parts" input={{ sheet: "catalogue", search, brandId, show }} />
        )}
        <Button onClick={() => setOpened({ add: "" })}>
          <Plus />
          Add part
        </Button>
      </PageHeader>
      {list.hasParts && (
        <div className="flex flex-wrap items-center gap-2">
          <PartSearch value={search} onSearch={(text) => filter({ search: text })} onScanned={open} />
          <Combobox
            variant="filter"
            clearable
            placeholder="Brand"
            options={optionsOf(brands)}
            value={brandId}
            onChange={(id) => filter({ brandId: id })}
          >
            Brand
          </Combobox>
          <Combobox
            variant="filter"
            placeholder="Show"
            data-set={show !== "inUse"}
            options={SHOWN}
            value={show}
            onChange={(chosen) => filter({ show: chosen })}
          />
          <FilterChips chips={chips} onClear={() => setParams(null)} />
        </div>
      )}
      {list.total > 0 && (
        <>
          <DataTable label="Parts" columns={columns} rows={list.parts} stale={stale} onOpen={open} />
          <p className="text-muted-foreground text-xs">
            Free is what the store has, less what is set aside for calls. A part is low when Free is at or
            under its reorder level.
          </p>
        </>
      )}
      {list.total === 0 && list.hasParts && (
        <EmptyState icon={SearchX} title="No parts match">
          <Button variant="outline" onClick={() => setParams(chips.length > 0 ? null : { show: "off" })}>
            {chips.length > 0 ? "Clear filters" : "Show those switched off"}
          </Button>
          {search && (
            <Button variant="outline" onClick={() => setOpened({ add: search })}>
              Add a part with this code
            </Button>
          )}
        </EmptyState>
      )}
      {!list.hasParts && (
        <EmptyState
          icon={Package}
          title="No parts yet"
          text="List the spares that you stock or order. Engineers can then ask for them, and Callbook keeps count of the store, each engineer's bag and the defectives owed to brands."
        >
          <Button variant="outline" onClick={priceList.pick}>
            Import a price list
          </Button>
          <Button variant="outline" onClick={() => setOpened({ add: "" })}>
            Add the first part
          </Button>
        </EmptyState>
      )}
      {list.total > pageSize && (
        <Pagination
          page={list.page}
          total={list.total}
          pageSize={pageSize}
          onPage={(page) => setParams({ page })}
        />
      )}
      {priceList.dialog}
      {opened.part && (
        <PartSheet
          key={opened.part}
          id={opened.part}
          brands={brands}
          before={opened.before}
          onTurn={(before) => setOpened({ before })}
          onClose={() => setOpened(null)}
        />
      )}
      {opened.add !== null && (
        <PartDialog
          draft={{ code: opened.add, brandId }}
          brands={brands}
          onClose={() => setOpened({ add: null }, { history: "replace" })}
        />
      )}
    </div>
  );
}

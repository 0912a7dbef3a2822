import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { formatCount } from "@/lib/values/text";
import { pageWindow } from "./page-window";

type PaginationProps = { page: number; pageSize: number; total: number; onPage: (page: number) => void };

export function Pagination({ page, pageSize, total, onPage }: PaginationProps): ReactElement | null {
  if (total === 0) return null;
  const totalPages = Math.ceil(total / pageSize);
  const first = (page - 1) * pageSize + 1;
  return (
    <nav aria-label="Pages" className="flex flex-wrap items-center justify-center gap-x-4 md:justify-between">
      <p className="text-muted-foreground tabular-nums max-md:w-full max-md:text-center">
        {formatCount(first)}–{formatCount(Math.min(total, page * pageSize))} of {formatCount(total)}
      </p>
      <div className="flex flex-wrap justify-center gap-0.5">
        <Button variant="ghost" size="sm" disabled={page <= 1} onClick={() => onPage(page - 1)}>
          <ChevronLeft className="max-md:hidden" />
          Prev
        </Button>
        {pageWindow(page, totalPages).map((number) => (
          <Button
            key={number}
            variant={number === page ? "outline" : "ghost"}
            size="sm"
            aria-current={number === page ? "page" : undefined}
            className="min-w-11 px-1.5 tabular-nums md:min-w-7"
            onClick={() => onPage(number)}
          >
            {number}
          </Button>
        ))}
        <Button variant="ghost" size="sm" disabled={page >= totalPages} onClick={() => onPage(page + 1)}>
          Next
          <ChevronRight className="max-md:hidden" />
        </Button>
      </div>
    </nav>
  );
}

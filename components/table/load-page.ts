import type { Outcome } from "@/lib/web/action";

/** Gives the last page instead of one that has emptied, as after deleting its only row. */
export async function loadPage<Page extends { total: number; pageSize: number }>(
  page: number,
  load: (page: number) => Promise<Outcome<Page>>,
): Promise<Outcome<Page>> {
  const result = await load(page);
  const lastPage = result.ok ? Math.ceil(result.data.total / result.data.pageSize) : 0;
  return lastPage > 0 && page > lastPage ? load(lastPage) : result;
}

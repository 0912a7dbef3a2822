import { addressOn, type ListView } from "@/lib/service/list-views/view-query";
import { useCallList } from "../list-context";
import { listQuery, readListParams } from "../list-params";

/** The filters, sort and columns on screen, as a view would keep them. */
export function usePresentQuery(): string {
  const { filter, state, columns } = useCallList();
  return listQuery({ ...filter, sort: state.sort, columns: columns.chosen }).slice(1);
}

export function useShownView(): ListView | undefined {
  const { views, today } = useCallList();
  const present = `?${usePresentQuery()}`;
  return views.find(({ query }) => listQuery(readListParams(addressOn(today, query))) === present);
}

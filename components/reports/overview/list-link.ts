import { listQuery } from "@/components/service/calls/list/list-params";
import type { Figure } from "@/lib/reports/overview/figure";

export function listLink({ filter }: Figure): string {
  return listQuery("/admin/manage-calldetails", filter);
}

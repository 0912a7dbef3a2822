import { listQuery } from "@/components/calls/list/list-params";
import type { Figure } from "@/lib/overview/figure";

export function listLink({ filter }: Figure): string {
  return listQuery("/admin/manage-calldetails", filter);
}

import { timeStamp } from "@/lib/platform/settings/today";
import type { CallFilter } from "@/lib/service/calls/filter";

/** Names the files of one export, which all carry the time that it began. */
export function fileNamer(filter: CallFilter, batchCount: number): (batchNumber: number) => string {
  if (batchCount <= 1 && Object.values(filter).some(Boolean)) return () => "Filtered_Call_Details.xlsx";
  const began = timeStamp();
  return (batchNumber) => `call_details_${began}_Batch${batchNumber}.xlsx`;
}

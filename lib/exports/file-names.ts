import type { CallFilter } from "@/lib/calls/filter";
import { settings } from "@/lib/settings/settings";
import { dayIn } from "@/lib/values/day";

/** Names the files of one export, which all carry the time that it began. */
export function fileNamer(filter: CallFilter, batchCount: number): (batchNumber: number) => string {
  if (batchCount <= 1 && Object.values(filter).some(Boolean)) return () => "Filtered_Call_Details.xlsx";
  const now = new Date();
  const timeZone = settings().TIME_ZONE;
  const time = now.toLocaleTimeString("en-GB", { timeZone }).replaceAll(":", "-");
  return (batchNumber) => `call_details_${dayIn(timeZone, now)}_${time}_Batch${batchNumber}.xlsx`;
}

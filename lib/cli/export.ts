import { type Day, readDay } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { type Flags, typedPath } from "./arguments";
import { runTask } from "./task-channel";

export const EXPORT_FLAGS = {
  "--from DAY": "Call date on or after DAY, written as 2026-04-30",
  "--to DAY": "Call date on or before DAY",
  "--gd-from DAY": "GD date on or after DAY",
  "--gd-to DAY": "GD date on or before DAY",
  "--brand NAME": "Only this brand",
  "--engineer NAME": "Only this engineer",
  "--status NAME": "Only this job status",
  "--open": "Only calls that are not closed",
  "--closed": "Only closed calls",
  "--overwrite": "Replace files that exist",
};

const MASTER_FLAGS = [
  ["--brand", "brand"],
  ["--engineer", "engineer"],
  ["--status", "jobStatus"],
] as const;

export async function exportCalls([target = ""]: string[], flags: Flags): Promise<void> {
  function day(flag: string): Day | null {
    const text = flags.get(flag);
    const read = text ? readDay(text) : null;
    if (text && !read) throw new Error(`${flag} must be a day written as 2026-04-30, not "${text}".`);
    return read;
  }
  const saved = await runTask("exportToPath", {
    target: typedPath(target),
    overwrite: flags.has("--overwrite"),
    filter: {
      callFrom: day("--from"),
      callTo: day("--to"),
      gdFrom: day("--gd-from"),
      gdTo: day("--gd-to"),
      notClosed: flags.has("--open"),
      closed: flags.has("--closed"),
    },
    masters: MASTER_FLAGS.flatMap(([flag, kind]) => {
      const name = flags.get(flag);
      return name ? [{ kind, flag, name }] : [];
    }),
  });
  for (const { file, calls } of saved) console.log(`Saved ${countOf(calls, "call")} in ${file}`);
}

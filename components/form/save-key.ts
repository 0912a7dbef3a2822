import type { Problem } from "@/lib/platform/access/refusal";
import type { SavedBefore } from "@/lib/web/action";

/** Set when an earlier try, whose reply was lost, was saved with other values than this one. */
export function savedBefore<Data>(problem: Problem | null): SavedBefore<Data> | null {
  const detail = problem?.detail as SavedBefore<Data> | undefined;
  return detail?.reason === "savedBefore" ? detail : null;
}

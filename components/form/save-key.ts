import type { Problem } from "@/lib/platform/access/refusal";
import type { SavedBefore } from "@/lib/web/action";

/** Not `randomUUID`, which browsers offer only over HTTPS, and an office's own server may not have it. */
export function newSaveKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Set when an earlier try, whose reply was lost, was saved with other values than this one. */
export function savedBefore<Data>(problem: Problem | null): SavedBefore<Data> | null {
  const detail = problem?.detail as SavedBefore<Data> | undefined;
  return detail?.reason === "savedBefore" ? detail : null;
}

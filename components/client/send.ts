import { unstable_isUnrecognizedActionError, unstable_rethrow } from "next/navigation";
import type { Outcome } from "@/lib/web/action";

const UPDATED = "Callbook was updated while this page was open. Reload the page, then try again.";
const UNREACHABLE = "Could not reach the server. Check your connection, then try again.";

/** Calls a server action. A request that fails on the way comes back as a problem, like any refusal. */
export async function send<Data>(action: () => Promise<Outcome<Data>>): Promise<Outcome<Data>> {
  try {
    return await action();
  } catch (error) {
    unstable_rethrow(error);
    return { ok: false, problem: { kind: "unavailable", message: explain(error) } };
  }
}

function explain(error: unknown): string {
  if (unstable_isUnrecognizedActionError(error)) return UPDATED;
  // `fetch` reports every network failure as a TypeError.
  return error instanceof TypeError ? UNREACHABLE : "Server error";
}

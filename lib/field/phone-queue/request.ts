import type { Problem } from "@/lib/platform/access/refusal";

/** Why the phone and the office could not talk. `message` is the server's own. */
export type Hitch = { cause: "signal" | "session" | "server" | "storage"; message?: string };

export type Reply<Body> = { status: number; body: Body | null };

/** A PUT if there is a body. Null when no whole answer came in time. */
export async function ask<Body>(url: string, patience: number, body?: BodyInit): Promise<Reply<Body> | null> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  try {
    const response = await fetch(url, { method: body ? "PUT" : "GET", body, signal: stop.signal });
    // A proxy's error page is an answer, though not in JSON.
    return {
      status: response.status,
      body: await (response.ok ? response.json() : response.json().catch(() => null)),
    };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

export function hitchOf(reply: Reply<unknown> | null, problem?: Partial<Problem>): Hitch {
  if (!reply) return { cause: "signal" };
  const isSignedOut = problem?.kind === "unauthenticated" || problem?.kind === "forbidden";
  return isSignedOut ? { cause: "session" } : { cause: "server", message: problem?.message };
}

import { headers } from "next/headers";
import type { ThrottledDetail } from "@/lib/directory/accounts/throttle";
import { admitVisitor, countWrongLink } from "@/lib/directory/accounts/visitors";
import { SYSTEM } from "@/lib/platform/access/actor";
import { describeFailure } from "@/lib/platform/access/problem";
import { isRefusal } from "@/lib/platform/access/refusal";
import { clientAddress } from "@/lib/rest/client-address";
import type { Outcome } from "./action";

// Everything that customers reach without signing in goes through here, so that it shares one limit.

/** Nothing was read, because this address has to wait. */
export type TurnedAway = { waitSeconds: number };

const visitorAddress = async (): Promise<string> => clientAddress(await headers());

/** For a page that needs no link. Null lets the visitor in. */
export async function turnAway(byLink = false): Promise<TurnedAway | null> {
  try {
    await admitVisitor(SYSTEM, { address: await visitorAddress(), to: "read", byLink });
    return null;
  } catch (error) {
    if (!isRefusal(error) || error.problem.kind !== "throttled") throw error;
    return { waitSeconds: (error.problem.detail as ThrottledDetail).retryAfterSeconds };
  }
}

/** For a page behind a link. `read` gives null for a link that leads nowhere. */
export async function openLink<Page>(read: () => Promise<Page | null>): Promise<Page | TurnedAway | null> {
  const page = (await turnAway(true)) ?? (await read());
  if (page === null) await countWrongLink(SYSTEM, { address: await visitorAddress() });
  return page;
}

/** For a public page's server action. */
export async function asVisitor<Data>(
  { byLink }: { byLink: boolean },
  write: (address: string) => Promise<Outcome<Data>>,
): Promise<Outcome<Data>> {
  try {
    const address = await visitorAddress();
    await admitVisitor(SYSTEM, { address, to: "write", byLink });
    const outcome = await write(address);
    if (!outcome.ok && outcome.problem.kind === "notFound") await countWrongLink(SYSTEM, { address });
    return outcome;
  } catch (error) {
    return { ok: false, problem: describeFailure(error) };
  }
}

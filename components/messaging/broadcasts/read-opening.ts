import { createLoader, parseAsStringLiteral, type SearchParams } from "nuqs/server";
import { dayParam } from "@/components/table/url-parsers";
import { ENDING_DAYS } from "@/lib/care/contracts/list-contracts";
import { ENDING_AUDIENCES } from "@/lib/messaging/broadcasts/broadcast";
import { endingNumbers, offeredAudiences } from "@/lib/messaging/broadcasts/ending";
import { today } from "@/lib/platform/settings/today";
import { addDays, inOrder } from "@/lib/values/day";
import { requireActor } from "@/lib/web/session";
import type { Opening } from "./recipients";

const readParams = createLoader({
  audience: parseAsStringLiteral(ENDING_AUDIENCES),
  from: dayParam,
  to: dayParam,
});

/** A link that names an audience opens with its numbers. A day that it leaves out is that of the lists of what is ending. */
export async function readOpening(params: SearchParams): Promise<Opening> {
  const admin = await requireActor("admin");
  const { audience, ...days } = readParams(params);
  const offered = await offeredAudiences(admin, {});
  if (!audience) return { offered, fetched: { numbers: "", range: null } };
  const [from, to] = inOrder(
    days.from ?? addDays(today(), -ENDING_DAYS),
    days.to ?? addDays(today(), ENDING_DAYS),
  );
  const range = { from, to, audience };
  return { offered, fetched: { numbers: (await endingNumbers(admin, range)).join(", "), range } };
}

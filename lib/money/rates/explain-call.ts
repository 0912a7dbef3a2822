import { eq, inArray } from "drizzle-orm";
import { calls } from "@/db/schema/calls";
import { rates } from "@/db/schema/rates";
import { ADMIN } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { RATED_FIELDS } from "@/lib/service/calls/fields";
import { priceAsBefore } from "./price-calls";
import type { CallPricing, Explanation } from "./pricing";
import { readCalls } from "./read-calls";
import { hasRates, readNamedRates } from "./read-rates";
import { daysTaken } from "./work-out";

/** Which rate gave each figure. Null where rates have nothing to say of the call. */
export const explainPricing = query({
  roles: ADMIN,
  duty: "accounts",
  input: byId,
  async run({ db, input }): Promise<CallPricing | null> {
    const [call] = await readCalls(db, eq(calls.id, input.id));
    if (!call) throw new Refusal("notFound", "There is no such call.");
    const givenIds = Object.values(call.given ?? {}).flatMap((given) => given?.rateId ?? []);
    if (givenIds.length === 0 && !(call.finished && (await hasRates(db)))) return null;
    const facts = { gdDate: call.gdDate, daysTaken: daysTaken(call) };
    if (!call.rateIds)
      return { ...facts, state: call.gdDate ? "waiting" : "undated", figures: [], lacks: [] };

    const used = await readNamedRates(db, inArray(rates.id, [...call.rateIds, ...givenIds]));
    const known = new Map(used.map((rate) => [rate.id, rate]));
    const { due, holds, lacks } = priceAsBefore(known, call);
    const figures = RATED_FIELDS.flatMap((field): Explanation[] => {
      const [amount, given] = [call[field], call.given?.[field]];
      const isRated = given?.amount === amount;
      const rate = known.get((isRated ? given.rateId : due[field]?.rate.id) ?? 0) ?? null;
      if (amount === null && (!rate || field !== "incentive" || due.incentive?.amount)) return [];
      // A paid figure may have been worked out from payments that have changed since.
      const base = due[field]?.amount === amount ? (due[field]?.base ?? null) : null;
      return [{ field, amount, hold: holds[field], isRated, rate, base }];
    });
    return { ...facts, state: call.gdDate ? "priced" : "undated", figures, lacks };
  },
});

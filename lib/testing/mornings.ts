import { addDays } from "@/lib/values/day";
import { Random } from "@/lib/values/random";

/** A Monday. */
export const FROM = "2026-04-20";

export function aCard(callId, values = {}) {
  return {
    ...{
      callId,
      stamp: "",
      callNumber: null,
      customerName: "Asha",
      contactNumber: String(6_000_100_000 + callId),
    },
    ...{ address: null, pincode: "411001", route: null, productId: 1, brandId: 1, callDate: "2026-04-18" },
    ...{ dueAt: null, closed: false, waitsForPart: false, visitId: null, latest: true, engineerId: null },
    ...{ day: null, slot: null, state: "planned", since: null, returnsTo: null },
    ...values,
  };
}

/** He covers everything, unless told otherwise. */
export function aMember(id, dailyCapacity, { leave = [], active = true, ...coverage } = {}) {
  const anything = { pincodes: [], routes: [], productIds: [], brandIds: [], weeklyOff: [] };
  return {
    id,
    name: `E${id}`,
    phone: "",
    active,
    leave,
    coverage: { ...anything, dailyCapacity, ...coverage },
  };
}

/** It is 09:00 on the first day, in a centre that keeps UTC. */
export function aMorning(values) {
  return {
    ...{
      from: FROM,
      days: 1,
      now: `${FROM}T09:00:00.000Z`,
      timeZone: "UTC",
      calls: [],
      booked: [],
      crew: [],
    },
    names: { products: { 1: "Microwave", 2: "Geyser" }, brands: { 1: "LG", 2: "IFB" } },
    ...values,
  };
}

/** A morning with a little of everything. `reach` is the share of the areas that one engineer covers. */
export function randomMorning(seed, { calls, engineers, days, areas, reach, capacity, late = true }) {
  const random = new Random(seed);
  const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
  const some = (items, share) => items.filter(() => random.chance(share));
  const pincodes = upTo(areas).map((area) => String(411_000 + area));
  const aDay = (first, last) => addDays(FROM, random.between(first, last));
  const work = () => ({
    pincode: random.chance(0.95) ? random.pick(pincodes) : null,
    route: random.chance(0.2) ? "Baner" : null,
    productId: random.between(1, 4),
    brandId: random.between(1, 3),
    contactNumber: String(6_000_100_000 + random.between(1, calls * 4)),
  });
  const crew = upTo(engineers).map((id) =>
    aMember(id, random.between(0, capacity * 2), {
      pincodes: reach < 1 ? some(pincodes, reach) : [],
      routes: reach < 1 ? some([" baner"], 0.2) : [],
      productIds: some(upTo(4), 0.5),
      brandIds: some(upTo(3), 0.2),
      weeklyOff: some(upTo(7), 0.1),
      leave: some([{ id, from: aDay(-1, 1), to: aDay(1, 2) }], 0.15),
      active: random.chance(0.95),
    }),
  );
  const dueAt = () => new Date(Date.parse(aDay(late ? -1 : 0, days)) + random.between(36_000, 86_000) * 1000);
  return aMorning({
    days,
    crew,
    calls: upTo(calls).map((id) =>
      aCard(id, {
        ...work(),
        callDate: aDay(-5, 0),
        dueAt: random.chance(0.8) ? dueAt().toISOString() : null,
        day: random.chance(0.15) ? aDay(-1, days) : null,
        returnsTo: random.chance(0.15) ? random.between(1, engineers) : null,
      }),
    ),
    booked: upTo(engineers).map((id) =>
      aCard(calls + id, { ...work(), engineerId: random.between(1, engineers), day: aDay(0, days - 1) }),
    ),
  });
}

import loadHighs from "highs";
import { describe, expect, test } from "vitest";
import { absence, uncovered } from "@/lib/service/coverage/coverage";
import { aCard, aMember, aMorning, FROM, randomMorning } from "@/lib/testing/mornings";
import { addDays, daysBetween } from "@/lib/values/day";
import { solve } from "./solve";

const highs = await loadHighs();
const [TUESDAY, WEDNESDAY] = [addDays(FROM, 1), addDays(FROM, 2)];
const due = (day, time = "18:00") => ({ dueAt: `${day}T${time}:00.000Z` });
const cards = (count, values = () => ({})) =>
  Array.from({ length: count }, (_, n) => aCard(n + 1, values(n)));

/** For each call in turn, such as `2 on 0` for engineer 2 on the first day, or `left`. */
function plan(values) {
  const decisions = solve(highs, aMorning(values));
  return values.calls
    .map(({ callId }) => decisions.get(callId))
    .map(({ engineerId, day }) => (day ? `${engineerId} on ${daysBetween(FROM, day)}` : "left"));
}

/** Every free place that a call may take, worked out without the planner's help. */
function placesFor(call, { crew, days, booked }) {
  return crew.flatMap((member) =>
    Array.from({ length: days }, (_, wait) => addDays(FROM, wait)).flatMap((day) => {
      if (!member.active || absence(member, day) || uncovered(member.coverage, call).length > 0) return [];
      if (call.day >= FROM && call.day !== day) return [];
      const taken = booked.filter((visit) => visit.engineerId === member.id && visit.day === day).length;
      const length = member.coverage.dailyCapacity - taken;
      return Array.from({ length }, (_, n) => ({
        key: `${member.id} ${day} ${n}`,
        engineerId: member.id,
        day,
      }));
    }),
  );
}

/** A maximum flow by augmenting paths. Returns the calls that it places, favouring the first. */
function maximumFlow(morning, calls, suits = () => true) {
  const options = new Map(
    calls.map((call) => [call, placesFor(call, morning).filter((at) => suits(call, at))]),
  );
  const holders = new Map();
  const place = (call, seen) =>
    options.get(call).some(({ key }) => {
      if (seen.has(key)) return false;
      seen.add(key);
      return (!holders.has(key) || place(holders.get(key), seen)) && holders.set(key, call);
    });
  return calls.filter((call) => place(call, new Set()));
}

const isMet = ({ dueAt }, at, now) =>
  Boolean(at?.day && dueAt && dueAt >= now && at.day <= dueAt.slice(0, 10));

describe("on random mornings", () => {
  const sized = (seed, more) =>
    randomMorning(seed, {
      ...{ calls: 20 + (seed % 5) * 10, engineers: 3 + (seed % 6), days: 1 + (seed % 4), areas: 6 },
      ...{ reach: seed % 7 ? 0.4 : 1, capacity: 2 + (seed % 3), ...more },
    });

  test("no rule is broken, the most calls are placed, and every reason is true", () => {
    for (let seed = 1; seed <= 40; seed++) {
      const morning = sized(seed);
      const decisions = solve(highs, morning);
      const taken = new Set();
      const placed = morning.calls.filter(({ callId }) => decisions.get(callId).day);
      for (const call of placed) {
        const { engineerId, day } = decisions.get(call.callId);
        const free = placesFor(call, morning).find(
          (at) => at.engineerId === engineerId && at.day === day && !taken.has(at.key),
        );
        expect(free, `seed ${seed}, call ${call.callId}`).toBeDefined();
        taken.add(free.key);
      }
      expect(placed.length, `seed ${seed}`).toBe(maximumFlow(morning, morning.calls).length);

      for (const call of morning.calls.filter((call) => !placed.includes(call))) {
        const { reason } = decisions.get(call.callId);
        const team = morning.crew.filter((one) => one.active && uncovered(one.coverage, call).length === 0);
        expect(/Nobody|disabled|no pincode/.test(reason), reason).toBe(team.length === 0);
        expect(placesFor(call, morning).filter(({ key }) => !taken.has(key))).toEqual([]);
        if (placesFor(call, morning).length > 0) expect(reason).toMatch(/ full /);
      }
    }
  });

  test("as many due times are met as a flow of timely visits allows", () => {
    for (let seed = 41; seed <= 70; seed++) {
      const morning = sized(seed, { late: false });
      const decisions = solve(highs, morning);
      const met = morning.calls.filter((call) => isMet(call, decisions.get(call.callId), morning.now));
      const most = maximumFlow(morning, morning.calls, (call, at) => isMet(call, at, morning.now));
      expect(met.length, `seed ${seed}`).toBe(most.length);
    }
  });

  test("a single day takes the soonest due", () => {
    for (let seed = 71; seed <= 85; seed++) {
      const morning = sized(seed, { days: 1 });
      const decisions = solve(highs, morning);
      const inOrder = morning.calls.toSorted((a, b) => (a.dueAt ?? "9").localeCompare(b.dueAt ?? "9"));
      const dues = (calls) => calls.map(({ dueAt }) => dueAt);
      expect(dues(inOrder.filter(({ callId }) => decisions.get(callId).day))).toEqual(
        dues(maximumFlow(morning, inOrder)),
      );
    }
  });

  test("with no due times, the first day is as full as it can be", () => {
    for (let seed = 86; seed <= 100; seed++) {
      const morning = sized(seed, { days: 3 });
      for (const call of morning.calls) call.dueAt = null;
      const first = [...solve(highs, morning).values()].filter(({ day }) => day === FROM);
      expect(first.length).toBe(maximumFlow(morning, morning.calls, (_, { day }) => day === FROM).length);
    }
  });

  test("the same input, in any order, gives the same plan", () => {
    for (let seed = 101; seed <= 106; seed++) {
      const morning = sized(seed);
      const [calls, crew, booked] = [morning.calls, morning.crew, morning.booked].map((list) =>
        list.toReversed(),
      );
      expect(solve(highs, { ...morning, calls, crew, booked })).toEqual(solve(highs, morning));
    }
  });
});

describe("due times", () => {
  const crew = [aMember(1, 1)];

  test("the soonest due go first, and a call with none goes last", () => {
    const calls = [aCard(1), aCard(2, due(WEDNESDAY, "12:00")), aCard(3, due(WEDNESDAY, "11:00"))];
    expect(plan({ crew, calls, days: 2 })).toEqual(["left", "1 on 1", "1 on 0"]);
  });

  test("a late call keeps its place in the plan, but gives its day to one that can still be met", () => {
    const calls = [aCard(1, due(FROM, "08:00")), aCard(2, due(FROM)), aCard(3, due(TUESDAY))];
    expect(plan({ crew, calls, days: 1 })).toEqual(["1 on 0", "left", "left"]);
    expect(plan({ crew, calls, days: 2 })).toEqual(["1 on 1", "1 on 0", "left"]);
  });

  test("the due day is the business's", () => {
    // 19:00 UTC is already tomorrow in Kolkata, so the first call can be met on the second day.
    const calls = [aCard(1, due(FROM, "19:00")), aCard(2, due(FROM, "10:00")), aCard(3, due(FROM, "11:00"))];
    expect(plan({ crew, calls, days: 2, timeZone: "Asia/Kolkata" })).toEqual(["1 on 1", "1 on 0", "left"]);
    expect(plan({ crew, calls, days: 2 })).toEqual(["left", "1 on 0", "1 on 1"]);
  });
});

describe("wishes", () => {
  const crew = [aMember(1, 4), aMember(2, 4), aMember(3, 4)];
  const visit = (values) => aCard(99, { engineerId: 2, day: FROM, ...values });

  test("a return goes to the same engineer, unless another call would be left", () => {
    expect(plan({ crew, calls: cards(4, () => ({ returnsTo: 2 })) })).toEqual(Array(4).fill("2 on 0"));
    const calls = [aCard(1, { returnsTo: 1 }), aCard(2, { productId: 2 })];
    expect(plan({ crew: [aMember(1, 1), aMember(2, 1, { productIds: [1] })], calls })).toEqual([
      "2 on 0",
      "1 on 0",
    ]);
  });

  test("a customer's calls go together, across areas and with a visit that is booked", () => {
    const calls = cards(12, (n) => ({ contactNumber: `600020000${n % 6}`, pincode: `41100${n % 4}` }));
    const planned = plan({ crew, calls });
    expect(planned.slice(6)).toEqual(planned.slice(0, 6));
    const [{ contactNumber }] = calls;
    expect(plan({ crew, calls: [calls[0]], booked: [visit({ contactNumber })] })).toEqual(["2 on 0"]);
  });

  test("a placeholder mobile is nobody's", () => {
    expect(new Set(plan({ crew, calls: cards(3, () => ({ contactNumber: "9999999999" })) })).size).toBe(3);
  });

  test("each day stays in few areas, counting booked visits", () => {
    const calls = cards(24, (n) => ({ pincode: `41100${n % 6}` }));
    const planned = plan({ crew, calls, days: 2 });
    expect(new Set(planned.map((at, n) => `${at} ${n % 6}`)).size).toBe(6);
    const booked = [1, 2, 3].map((id) =>
      visit({ callId: 90 + id, engineerId: id, pincode: `41100${3 - id}` }),
    );
    expect(plan({ crew, calls: calls.slice(0, 3), booked })).toEqual(["3 on 0", "2 on 0", "1 on 0"]);
  });

  test("loads are even, for each engineer's capacity", () => {
    const planned = plan({ crew: [aMember(1, 10), aMember(2, 10), aMember(3, 20)], calls: cards(20) });
    expect([1, 2, 3].map((id) => planned.filter((at) => at === `${id} on 0`).length)).toEqual([5, 5, 10]);
  });

  test("other things being equal, the oldest calls go first", () => {
    const calls = cards(3, (n) => ({ callDate: addDays(FROM, -n) }));
    expect(plan({ crew: [aMember(1, 1)], calls, days: 2 })).toEqual(["left", "1 on 1", "1 on 0"]);
  });
});

test("a call that was not home today waits for tomorrow, and that visit still took a place", () => {
  const missed = aCard(1, { state: "notHome", engineerId: 1, day: FROM, since: `${FROM}T08:00:00.000Z` });
  const planned = plan({
    crew: [aMember(1, 2)],
    calls: [missed, aCard(2), aCard(3)],
    booked: [missed],
    days: 2,
  });
  expect([planned[0], planned.slice(1).sort()]).toEqual(["1 on 1", ["1 on 0", "1 on 1"]]);
});

const away = { leave: [{ id: 1, from: FROM, to: WEDNESDAY }] };
const full = { crew: [aMember(1, 1)], booked: [aCard(9, { engineerId: 1, day: FROM })] };
const ADD = "Add it to an engineer's coverage.";

test.each([
  [
    { crew: [{ ...aMember(1, 1), coverage: null }] },
    {},
    "coverage",
    "No working engineer has coverage yet. Say where each one goes.",
  ],
  [
    { crew: [aMember(1, 1, { pincodes: ["411002"] })] },
    {},
    "coverage",
    `Nobody covers Microwave in 411001. ${ADD}`,
  ],
  [
    { crew: [aMember(1, 1, { brandIds: [2] })] },
    {},
    "coverage",
    `Nobody covers LG Microwave in 411001. ${ADD}`,
  ],
  [
    { crew: [aMember(1, 1, { productIds: [2] })] },
    { pincode: null },
    "coverage",
    `Nobody covers Microwave. ${ADD}`,
  ],
  [
    { crew: [aMember(1, 1, { routes: ["Baner"] })] },
    { pincode: null },
    "call",
    "It has no pincode or route. Add one to the call.",
  ],
  [
    { crew: [aMember(1, 1, { active: false })] },
    {},
    "coverage",
    "Only E1 covers it, and is disabled. Add it to another engineer's coverage.",
  ],
  [
    { crew: [aMember(1, 0)] },
    {},
    "capacity",
    "Only E1 covers it, and is set to take no calls. Raise a capacity.",
  ],
  [full, {}, "moreDays", "Only E1 covers it, and is full on 20 Apr. Plan more days, or raise a capacity."],
  [
    full,
    { day: FROM },
    "otherDay",
    "Only E1 covers it, and is full on 20 Apr, its Visit Date. Find another day, or raise a capacity.",
  ],
  [
    { crew: [aMember(1, 1, away), aMember(2, 1, { weeklyOff: [1, 2] })], days: 2 },
    {},
    "moreDays",
    "E1 and E2 cover it, and are on leave or off until 21 Apr. Plan more days, or add it to another engineer's coverage.",
  ],
  [
    full,
    { day: WEDNESDAY },
    "moreDays",
    "Its visit is agreed for 22 Apr, after these days. Plan more days, or change its Visit Date.",
  ],
  [
    { ...full, from: TUESDAY },
    { day: FROM },
    "call",
    "Its visit is agreed for 20 Apr, before these days. Plan from that day, or change its Visit Date.",
  ],
  [
    full,
    { state: "refused", day: FROM },
    "moreDays",
    "An engineer went on 20 Apr, so the next visit must be later. Plan more days.",
  ],
  [
    { crew: [aMember(1, 5)] },
    { state: "reached", engineerId: 1, day: FROM },
    "call",
    "Its engineer has set out already. Move it by hand if someone else must go.",
  ],
])("a call left over says why: case %#", (morning, call, fix, reason) => {
  expect(solve(highs, aMorning({ ...morning, calls: [aCard(1, call)] })).get(1)).toEqual({ reason, fix });
});

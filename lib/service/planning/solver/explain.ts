import { absence, type CrewMember, uncovered } from "@/lib/service/coverage/coverage";
import { ASK_WORDS, type Card } from "@/lib/service/visits/card";
import { type Day, dayIn, daysBetween } from "@/lib/values/day";
import type { Cause, Morning } from "../morning";
import { MAX_PLAN_DAYS } from "../proposal";
import { covers, isUnderWay, type Job, turnedAwayOn } from "./problem";

const dayFormat = new Intl.DateTimeFormat("en-IN", { day: "numeric", month: "short", timeZone: "UTC" });
const named = (day: Day): string => dayFormat.format(new Date(day));

const NAMED = 4;
const listFormat = new Intl.ListFormat("en-IN");

function whoCovers(team: CrewMember[]): string {
  const names = team.map(({ name }) => name).sort();
  if (names.length === 1) return `Only ${names[0]} covers it, and is`;
  const others = `${names.length - NAMED + 1} others`;
  return `${listFormat.format(names.length > NAMED ? [...names.slice(0, NAMED - 1), others] : names)} cover it, and are`;
}

function nobodyCovers(card: Card, { crew, names }: Morning): Cause {
  const disabled = crew.filter((member) => covers(member, card));
  if (disabled.length > 0) {
    return {
      reason: `${whoCovers(disabled)} disabled. Add it to another engineer's coverage.`,
      fix: "coverage",
    };
  }
  const gaps = crew.flatMap(({ active, coverage }) =>
    active && coverage ? [uncovered(coverage, card)] : [],
  );
  if (gaps.length === 0) {
    return { reason: "No working engineer has coverage yet. Say where each one goes.", fix: "coverage" };
  }
  const area = card.pincode ?? card.route;
  const lacksOnly = (what: string): boolean => gaps.some((gap) => gap.join() === what);
  if (!area && lacksOnly("area")) {
    return { reason: "It has no pincode or route. Add one to the call.", fix: "call" };
  }
  const takesProduct = lacksOnly("brand") || (!area && lacksOnly("area,brand"));
  const work = `${takesProduct ? `${names.brands[card.brandId]} ` : ""}${names.products[card.productId]}`;
  return {
    reason: `Nobody covers ${work}${area ? ` in ${area}` : ""}. Add it to an engineer's coverage.`,
    fix: "coverage",
  };
}

function notTheseDays({ agreed, card }: Job, { from, timeZone }: Morning): Cause {
  if (!agreed) {
    const went = named(turnedAwayOn(card, timeZone) ?? from);
    return {
      reason: `An engineer went on ${went}, so the next visit must be later. Plan more days.`,
      fix: "moreDays",
    };
  }
  const isInReach = agreed > from && daysBetween(from, agreed) < MAX_PLAN_DAYS;
  const fact = `Its visit is agreed for ${named(agreed)}, ${agreed < from ? "before" : "after"} these days.`;
  return isInReach
    ? { reason: `${fact} Plan more days, or change its Visit Date.`, fix: "moreDays" }
    : { reason: `${fact} Plan from that day, or change its Visit Date.`, fix: "call" };
}

/** The plan places the most that can be placed, so every day that this call could have had is full or not worked. */
function noRoom({ team, days, agreed }: Job, morning: Morning): Cause {
  if (team.every(({ coverage }) => coverage?.dailyCapacity === 0)) {
    return { reason: `${whoCovers(team)} set to take no calls. Raise a capacity.`, fix: "capacity" };
  }
  const states = new Set(team.flatMap((member) => days.map((day) => absence(member, day) ?? "full")));
  const words = { full: "full", leave: "on leave", weeklyOff: "off" } as const;
  const state = (["full", "leave", "weeklyOff"] as const)
    .filter((key) => states.has(key))
    .map((key) => words[key]);
  const when = `${days.length === 1 ? "on" : "until"} ${named(days.at(-1) ?? morning.from)}`;
  const fact = `${whoCovers(team)} ${state.join(" or ")} ${when}`;
  const remedy = states.has("full") ? "raise a capacity" : "add it to another engineer's coverage";
  const fix = states.has("full") ? "capacity" : "coverage";
  if (agreed) return { reason: `${fact}, its Visit Date. Find another day, or ${remedy}.`, fix: "otherDay" };
  return morning.days < MAX_PLAN_DAYS
    ? { reason: `${fact}. Plan more days, or ${remedy}.`, fix: "moreDays" }
    : { reason: `${fact}. Plan from a later day, or ${remedy}.`, fix };
}

/** Why a call was left over, and what would let it be placed. */
export function explain(job: Job, morning: Morning): Cause {
  if (isUnderWay(job.card, dayIn(morning.timeZone, new Date(morning.now)))) {
    return {
      reason: "Its engineer has set out already. Move it by hand if someone else must go.",
      fix: "call",
    };
  }
  if (job.card.ask) {
    return {
      reason: `The customer asks ${ASK_WORDS[job.card.ask]}. Open the call and answer first.`,
      fix: "call",
    };
  }
  if (job.team.length === 0) return nobodyCovers(job.card, morning);
  return job.days.length === 0 ? notTheseDays(job, morning) : noRoom(job, morning);
}

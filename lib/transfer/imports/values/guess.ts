import type { MasterKind } from "@/lib/directory/masters/master";
import { brandIn } from "./brands";
import type { OurValue, OurValues } from "./our-values";
import { statusSense } from "./status-sense";
import { isAmong, singular, squash, termFor } from "./vocabulary";

const LONGEST_CODE = 4;

function guessStatus(written: string, ours: OurValue[]): string | undefined {
  const sense = statusSense(written);
  const byMeaning = sense === "open" || sense === "partPending";
  return ours.find(({ meaning, outcome }) => (byMeaning ? meaning : outcome) === sense && sense)?.target;
}

/** "S. Das", "Das Sunil" and "E104 - SUNIL DAS" are Sunil Das, if they fit nobody else. */
function guessEngineer(written: string, ours: OurValue[]): string | undefined {
  const wordsOf = (name: string): string[] =>
    (name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).filter((word) => !/\d|^(mr|shri)$/.test(word));
  const given = wordsOf(written);
  const fitting = ours.filter(({ name }) => {
    const own = wordsOf(name);
    const [fewer = [], more = []] = [given, own].sort((a, b) => a.length - b.length);
    const whole = fewer.filter((word) => word.length > 2 && more.includes(word));
    const others = more.filter((word) => !whole.includes(word));
    const isInitial = (word: string): boolean =>
      others.some(
        (other) =>
          Math.min(word.length, other.length) <= 2 && (other.startsWith(word) || word.startsWith(other)),
      );
    // One word of ours inside a longer name is too little: Sunil is not Sunil Electricals.
    const enough = whole.length > 0 && (own.length > 1 || given.length === 1);
    return enough && fewer.every((word) => whole.includes(word) || isInitial(word));
  });
  return fitting.length === 1 ? fitting[0]?.target : undefined;
}

function guessTerm(
  kind: MasterKind,
  written: string,
  ours: OurValue[],
  ownWords: boolean,
): string | undefined {
  const term = termFor(kind, written);
  if (!term) return undefined;
  const same =
    ours.find(({ name }) => squash(name) === squash(term.name)) ??
    ours.find(({ name }) => isAmong(term.words, name));
  if (same) return same.target;
  // A centre that tells Split AC from Window AC is not given Air Conditioner for a third kind.
  const keepsKinds = isAmong(term.kinds, written) && ours.some(({ name }) => isAmong(term.kinds, name));
  const isCode = squash(written).length <= LONGEST_CODE;
  return isCode || !(ownWords || keepsKinds) ? term.name : undefined;
}

/**
 * What a word that no master has probably stands for: one of ours, or a plainer name to create. `ownWords` is for a
 * file that the centre wrote itself, whose names are kept unless they are codes.
 */
export function guessValue(
  kind: MasterKind,
  written: string,
  all: OurValues,
  ownWords: boolean,
): string | undefined {
  const ours = all[kind].filter(({ active }) => active);
  if (kind === "engineer") return guessEngineer(written, ours);
  const respelt = singular(written) && ours.find(({ name }) => singular(name) === singular(written));
  if (respelt) return respelt.target;
  if (kind === "jobStatus") return guessStatus(written, ours);
  if (kind !== "brand") return guessTerm(kind, written, ours, ownWords);
  const isCompany = /\b(ltd|limited|pvt|india|electronics|industries|appliances)\b/i.test(written);
  const names = ours.map(({ name }) => name);
  return isCompany ? brandIn(written, names) : undefined;
}

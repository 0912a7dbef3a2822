import { tidyName } from "@/lib/directory/masters/spelling";
import { guessValue } from "@/lib/transfer/imports/values/guess";
import { type OurValues, resolveTarget } from "@/lib/transfer/imports/values/our-values";
import { isAmong, termFor } from "@/lib/transfer/imports/values/vocabulary";

type Kind = "product" | "brand";

export type NewNames = Record<Kind, string[]>;

export type NameMatcher = { match: (kind: Kind, written: string[]) => string[]; created: NewNames };

/** These can also be part of a name, as in `W/M`, so they part only what is not known as a whole. */
const JOINERS = [/ (?:[/&+]|and) /i, /(?<=\p{L}{2})[/&+]|[/&+](?=\p{L}{2})/u];

/**
 * Matches words as the import of a portal's calls does, so that both arrive at the same products in either order.
 * What is new joins `ours`, and is noted in `created`.
 */
export function nameMatcher(ours: OurValues): NameMatcher {
  const created: NewNames = { product: [], brand: [] };

  /** A centre's Split AC and Window AC, for "AC". */
  function kindsOf(kind: Kind, written: string): string[] {
    const term = termFor(kind, written);
    if (!term || !isAmong(term.words, written)) return [];
    return ours[kind].flatMap(({ name, active }) => (active && isAmong(term.kinds, name) ? name : []));
  }

  function matchOne(kind: Kind, written: string): string[] {
    const resolve = (target: string): ReturnType<typeof resolveTarget> =>
      resolveTarget(ours, { kind, written, target });
    const exact = resolve(written);
    const guess = exact.isNew ? guessValue(kind, written, ours, false) : undefined;
    const { target, isNew } = guess ? resolve(guess) : exact;
    const kinds = kindsOf(kind, written);
    if (!isNew) return [target, ...kinds];
    if (kinds.length > 0) return kinds;
    const joiner = guess ? undefined : JOINERS.find((pattern) => pattern.test(written));
    if (joiner) return match(kind, written.split(joiner).map(tidyName).filter(Boolean));
    ours[kind].push({ name: target, label: target, target, formerTargets: [], active: true });
    created[kind].push(target);
    return [target];
  }

  const match: NameMatcher["match"] = (kind, written) => [
    ...new Set(written.flatMap((name) => matchOne(kind, name))),
  ];
  return { match, created };
}

import { nameKey } from "@/lib/directory/masters/spelling";

export type ComboboxOption<Value> = {
  value: Value;
  label: string;
  hint?: string;
  /** Other ways to type it, matched from their start. */
  aliases?: readonly string[];
};

export function isNamed({ label }: ComboboxOption<unknown>, search: string): boolean {
  return nameKey(label) === nameKey(search);
}

/** The exact name first, then names that start with the text, then any that hold it. */
export function matching<Value>(
  options: readonly ComboboxOption<Value>[],
  search: string,
): ComboboxOption<Value>[] {
  const text = nameKey(search);
  const ranks: [ComboboxOption<Value>[], ComboboxOption<Value>[], ComboboxOption<Value>[]] = [[], [], []];
  for (const option of options) {
    const name = nameKey(option.label);
    if (name === text) ranks[0].push(option);
    else if (name.startsWith(text)) ranks[1].push(option);
    else if (name.includes(text) || option.aliases?.some((alias) => alias.startsWith(text)))
      ranks[2].push(option);
  }
  return ranks.flat();
}

/** The option that the text leaves no doubt about: the only one of that name, or else the only match. */
export function certainMatch<Value>(
  options: readonly ComboboxOption<Value>[],
  search: string,
): ComboboxOption<Value> | undefined {
  if (search.trim() === "") return undefined;
  const matches = matching(options, search);
  const named = matches.filter((option) => isNamed(option, search));
  const [only, rival] = named.length > 0 ? named : matches;
  return rival ? undefined : only;
}

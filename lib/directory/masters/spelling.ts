// Safe in the browser.

/** A name as it is stored: a run of spaces, tabs or no-break spaces is one space. */
export function tidyName(name: string): string {
  return name.trim().replace(/\s+/g, " ");
}

/** Equal for two spellings of one name. The database's `name_key` gives the same. */
export function nameKey(name: string): string {
  return tidyName(name).toLowerCase();
}

/** The closest spelling wins, since an older database may hold names that differ only in their spaces. */
export function findByName<Named extends { name: string }>(list: Named[], text: string): Named | undefined {
  const spelt = (as: (name: string) => string, wanted: string): Named | undefined =>
    list.find(({ name }) => as(name) === wanted);
  const lower = (name: string): string => name.toLowerCase();
  return (
    spelt(String, text) ??
    spelt(lower, lower(text)) ??
    spelt(lower, nameKey(text)) ??
    spelt(nameKey, nameKey(text))
  );
}

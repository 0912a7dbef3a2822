/** Whether a new warranty type starts with its "brand pays" switch on. */
export function brandPaysByDefault(warrantyName: string): boolean {
  return /^(iw|(iw)?(in|under|within)warranty(iw)?)$/i.test(warrantyName.replace(/[\s./()_-]/g, ""));
}

// Safe in the browser.

/** What all of a list's results can be put in order by. */
export const SORT_KEYS = [
  "due",
  "age",
  "callDate",
  "visit",
  "customer",
  "pincode",
  "route",
  "brand",
  "product",
  "engineer",
  "status",
] as const;

export type SortKey = (typeof SORT_KEYS)[number];

/** Rising, or falling after a minus. */
export type Sort = SortKey | `-${SortKey}`;

export const SORTS: Sort[] = SORT_KEYS.flatMap((key) => [key, `-${key}` as const]);

export const keyOfSort = (sort: Sort): SortKey => sort.replace("-", "") as SortKey;
export const isFalling = (sort: Sort): boolean => sort.startsWith("-");

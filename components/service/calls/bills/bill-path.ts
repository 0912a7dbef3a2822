/** The list of bills with one open. */
export const billPath = (id: number): string => `/admin/bills?bill=${id}`;

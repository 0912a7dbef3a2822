const GRID_FIELDS = [
  "advance",
  "commissionOw",
  "commissionIw",
  "serviceCharge",
  "incentive",
  "nps",
  "approval",
  "partAmount",
] as const;

/** The figures that can be typed on a statement. Its other amounts are worked out from these. */
export type GridField = (typeof GRID_FIELDS)[number];

export function isGridField(key: string): key is GridField {
  return GRID_FIELDS.some((field) => field === key);
}

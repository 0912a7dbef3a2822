import { OWNER_LABELS, OWNERS } from "@/lib/stock/catalogue/part";

export const OWNER_OPTIONS = OWNERS.map((value) => ({ value, label: OWNER_LABELS[value] }));

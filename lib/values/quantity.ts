export const UNITS = ["pcs", "set", "kg", "g", "l", "m", "ft"] as const;
export type Unit = (typeof UNITS)[number];

export const QUANTITY_MESSAGE = "Must be a number under 10,00,000, with at most three decimals";

/** Counted things come only whole. */
export const isCounted = (unit: Unit | null): boolean => unit === "pcs" || unit === "set";

/** Quantities go to a thousandth. Sums pass through this, so that 0.1 and 0.2 make 0.3. */
export const exact = (quantity: number): number => Math.round(quantity * 1000) / 1000 || 0;

/** Zero or more. A comma is refused, since `1,500` could be either 1.5 or 1500. */
export function readQuantity(text: string): number | null {
  return /^(\d{1,6}(\.(\d{1,3}0*)?)?|\.\d{1,3})$/.test(text.trim()) ? Number(text) : null;
}

/** "2", "0.75 kg". */
export function formatQuantity(quantity: number, unit: Unit | null = null): string {
  const figure = quantity.toLocaleString("en-IN", { maximumFractionDigits: 3 });
  return unit && unit !== "pcs" ? `${figure} ${unit}` : figure;
}

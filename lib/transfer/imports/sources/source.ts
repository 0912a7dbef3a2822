import type { Choices } from "../choices";
import type { Column, Plan } from "../reader/plan";

/** Somewhere that files come from, such as a brand's portal, and how its files are read. */
export type Source = {
  id: number;
  name: string;
  /** These two are of its latest file. */
  fileName: string;
  columns: Column[];
  choices: Choices;
};

/** "LG portal" for a file of one brand, else the file's name without its date. */
export function suggestedName(fileName: string, { fillIns }: Pick<Plan, "fillIns">): string {
  if (fillIns.brandId) return `${fillIns.brandId.slice(0, 100)} portal`;
  const words = fileName.replace(/\.\w+$/, "").match(/[\p{L}\p{M}]+/gu) ?? ["Calls"];
  return [...words.join(" ")].slice(0, 60).join("").trim();
}

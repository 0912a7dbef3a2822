import type { Actor } from "./actor";

/** Work that an admin can give to a team leader. */
export const DUTIES = ["imports", "cash", "store", "accounts"] as const;
export type Duty = (typeof DUTIES)[number];

/** Admins, and Callbook itself, have every duty. */
export function hasDuty(actor: Pick<Actor, "role"> & { duties?: readonly Duty[] }, duty: Duty): boolean {
  if (actor.role === "teamLeader") return actor.duties?.includes(duty) ?? false;
  return actor.role === "admin" || actor.role === "system";
}

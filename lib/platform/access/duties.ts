import type { Actor } from "./actor";

/** Work that an admin can give to a team leader. */
export const DUTIES = ["imports", "cash", "store", "accounts"] as const;
export type Duty = (typeof DUTIES)[number];

type Holder = Pick<Actor, "role"> & { duties?: readonly Duty[] };

/** Admins, and Callbook itself, have every duty. */
export function hasDuty(actor: Holder, duty: Duty): boolean {
  if (actor.role === "teamLeader") return actor.duties?.includes(duty) ?? false;
  return actor.role === "admin" || actor.role === "system";
}

export function hasAnyDuty(actor: Holder): boolean {
  return DUTIES.some((duty) => hasDuty(actor, duty));
}

import type { Duty } from "./duties";

export type AccountRole = "admin" | "teamLeader" | "engineer";

export type SignedIn = {
  role: AccountRole;
  id: number;
  name: string;
  /** Set while the password is a generated one, which can be guessed. */
  mustChangePassword: boolean;
  /** A team leader's. */
  duties?: readonly Duty[];
};

/** Callbook itself: its timers, and commands run by the owner of the data folder. */
export type System = { role: "system"; id: null; name: string };
export type Guest = { role: "guest"; id: null; name: string };

export type Actor = SignedIn | System | Guest;
export type Role = Actor["role"];

export const GUEST: Guest = { role: "guest", id: null, name: "Guest" };
export const SYSTEM: System = { role: "system", id: null, name: "Callbook" };

export const ADMIN = ["admin"] as const;
export const ENGINEER = ["engineer"] as const;
export const STAFF = ["admin", "teamLeader"] as const;
export const EVERYONE = ["guest", "admin", "teamLeader", "engineer", "system"] as const;

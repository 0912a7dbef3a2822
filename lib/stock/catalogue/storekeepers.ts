import { ADMIN } from "@/lib/platform/access/actor";

/** Who may call the store's operations. */
export const STOREKEEPERS = { roles: ADMIN, duty: "store" } as const;

import { eq, type SQL } from "drizzle-orm";
import { listViews } from "@/db/schema/list-views";
import type { SignedIn } from "@/lib/platform/access/actor";

const ownerKey = ({ role }: SignedIn): "adminId" | "teamLeaderId" =>
  role === "admin" ? "adminId" : "teamLeaderId";

export const ownedBy = (actor: SignedIn): SQL => eq(listViews[ownerKey(actor)], actor.id);

export const asOwner = (actor: SignedIn): { adminId?: number; teamLeaderId?: number } => ({
  [ownerKey(actor)]: actor.id,
});
